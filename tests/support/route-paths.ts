import assert from "node:assert";
import { STEP_NAMES } from "../../app/domain/wizard/steps";

/**
 * The sets of parameters to visit a route with. `row` is the id that a form on that page would post, and `query` ends
 * the address.
 */
function parametersFor(file, world) {
  const { owner, shared, open, revoked, reviews, heldId, submission } = world;
  const projects = [...world.projects, shared, world.inReview];
  const aliases = [...open.aliases, ...revoked.aliases];
  const byRoute = [
    [/^(api\.)?\$\./, [{ "": "nothing" }]],
    [/^s\./, [open, revoked].flatMap(({ token }) => aliases.map((alias) => ({ token, alias })))],
    [/^review-mail\./, reviews.map(({ mailToken: token }) => ({ token }))],
    [/^(r|review|api\.reviews)\./, reviews.map(({ id, token, commentId: row }) => ({ id, token, row }))],
    [/^account\.reviews\./, reviews.map(({ id: row }) => ({ row }))],
    [/share-links\./, [open, revoked].map(({ id }) => ({ id, row: id }))],
    [/^account\.import\./, [{ heldId }]],
    [/^(hold\.)?wizard\./, STEP_NAMES.map((step) => ({ step }))],
    [/^(hold|project)\.preview\./, [{}, ...projects.map(({ id }) => ({ query: `?id=${id}` }))]],
    [/^(hold\.frame|api\.projects\.\$id\.artefacts)\./, projects.map(({ id, artefactId }) => ({ id, artefactId }))],
    [/^(project\.tour|api\.projects\.\$id\.stops)\./, projects.map(({ id, stopId }) => ({ id, stopId, row: stopId }))],
    [/^hold\.project\./, projects.map(({ id }) => ({ id }))],
    [/^hold\./, [{ kind: "course" }, { kind: "work" }]],
    [
      /\$slug/,
      ["own-draft", "own-hidden", "own-unlisted", "locked", "shared"].map((slug) => ({
        username: owner.username,
        slug,
      })),
    ],
    [/^examples\./, [{ username: "amara", project: "ladders" }]],
    [/^api\.contact_sub/, [{ id: submission.id }]],
    [/^api\.users\./, [{ id: owner.id }]],
    [/^uploads\./, projects.map(({ id }) => ({ folder: `project_${id}`, file: "course.zip" }))],
    [
      /^project\.artefacts\./,
      projects.flatMap(({ id, artefactId: row }) => [row, "new"].map((artefactId) => ({ id, artefactId, row }))),
    ],
    [/^(api\.projects|project|embed)\./, projects.map(({ id }) => ({ id }))],
  ];
  return byRoute.find(([route]) => route.test(file))?.[1] ?? [{ userId: owner.id, username: owner.username }];
}

/** Each address of a route over the records of `privateRecords`, with the id to post to it. */
export function pathsOf(file, world) {
  const segments = file
    .replace(/\.tsx?$/, "")
    .split(/\.(?!\])/)
    .filter((segment) => segment !== "_index")
    .map((segment) => segment.replace(/_$/, ""));
  const pattern = `/${segments.join("/").replaceAll("[.]", ".")}`;
  const fill = (parameters) =>
    pattern.replace(/\$(\w*)/g, (_, name) => parameters[name] ?? assert.fail(`${file} has no record for $${name}.`));
  return new Map(
    parametersFor(file, world).map((parameters) => [
      fill(parameters) + (parameters.query ?? ""),
      parameters.row ?? world.owner.id,
    ]),
  );
}
