import { readdirSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { picture } from "../support/files";
import { privateRecords } from "../support/private-records";
import { pathsOf } from "../support/route-paths";
import { siteForFile } from "../support/server";

const site = siteForFile();
const files = readdirSync("app/routes");
const modules = await Promise.all(files.map((file) => import(/* @vite-ignore */ `../../app/routes/${file}`)));

/** Every loader, action and API method, with the audience that it declares. */
const handlers = files.flatMap((file, index) => {
  const { loader, action, default: screen } = modules[index];
  const methods = loader?.methods ?? { GET: loader, POST: action };
  const declared = Object.entries(methods).filter(([, handler]) => handler);
  const all = screen && !loader ? [["GET", { audience: "inherited" }], ...declared] : declared;
  return all.map(([method, { audience }]) => ({
    file,
    method,
    audience,
    isScreen: Boolean(screen),
    isPaired: !loader?.methods || action === loader,
  }));
});

const world = {};

beforeAll(async () => {
  Object.assign(world, await privateRecords(site));
});

function forbiddenTo(role, path) {
  const { projects, shared, open, revoked, inReview, reviews } = world;
  const isStranger = role === "visitor" || role === "other";
  const isByLink = path.startsWith(`/s/${open.token}`);
  const isGuest = path.startsWith(`/r/${reviews[0].token}`);
  const tokens = [open, revoked, ...reviews].map(({ token }) => token);
  return [
    "NEVER-",
    "never-guest",
    "$argon2",
    ...(role === "admin" ? [] : ["ADMIN-", "admin-only", "boss@"]),
    ...(role === "owner" ? [] : ["ONLY-", ...tokens.filter((token) => !path.includes(token))]),
    ...(isStranger ? ["OWN-", "own-email", ...projects.map(({ packageId }) => packageId)] : []),
    ...(isStranger && !isByLink ? ["LINK-", shared.packageId] : []),
    ...(isStranger && !isGuest ? ["GUEST-", inReview.packageId] : []),
    ...(role !== "owner" && !isGuest ? ["GUEST-note", "GUEST-name", "GUEST-comment"] : []),
    ...(isGuest && role !== "owner" ? [inReview.id] : []),
  ];
}

/** A check for leaks means something only if the route does show the record to someone. */
const SHOWN = [
  ["s.$token._index.tsx", "LINK-note", ["visitor", "other", "owner", "admin"]],
  ["s.$token.$alias.tsx", "LINK-shared-content", ["visitor", "other", "owner", "admin"]],
  ["project.$id.tsx", "OWN-draft-content", ["owner", "admin"]],
  ["project.$id.tsx", "OWN-locked-client", ["owner", "admin"]],
  ["portfolio.$username_.$slug.tsx", "OWN-locked-client", ["owner", "admin"]],
  ["project.$id.tsx", "OWN-hidden-content", ["owner", "admin"]],
  ["project.artefacts.$id.$artefactId.tsx", "OWN-draft-artefact", ["owner", "admin"]],
  ["project.artefacts.$id.$artefactId.tsx", "OWN-locked-artefact", ["owner", "admin"]],
  ...["draft", "locked", "hidden"].flatMap((project) => [
    ["project.preview.tsx", `OWN-${project}-content`, ["owner", "admin"]],
    ["hold.preview.ts", `OWN-${project}-artefact`, ["owner", "admin"]],
    ["project.tour.$id.tsx", `OWN-${project}-stop`, ["owner", "admin"]],
    ["api.projects.$id.stops.ts", `OWN-${project}-stop`, ["owner", "admin"]],
    ["api.projects.$id.places.ts", `OWN-${project}-place`, ["owner", "admin"]],
  ]),
  ["s.$token.$alias.tsx", "LINK-shared-stop", ["visitor", "other", "owner", "admin"]],
  ["r.$token.tsx", "GUEST-comment", ["visitor", "other", "owner", "admin"]],
  ["r.$token.tsx", "GUEST-draft-content", ["visitor", "other", "owner", "admin"]],
  ...["review.$id.tsx", "review.$id_.print.tsx", "api.reviews.$id.comments.ts"].map((file) => [
    file,
    "ONLY-closed-comment",
    ["owner"],
  ]),
  ["api.projects.$id.reviews.ts", "ONLY-testimonial", ["owner"]],
  ["account.reviews._index.tsx", "ONLY-review", ["owner"]],
  ["api.users.$id.ts", "own-email", ["owner", "admin"]],
  ["account.import.$heldId.tsx", "ONLY-import", ["owner"]],
  ["account.share-links.$id._index.tsx", "ONLY-label", ["owner"]],
  ["account.share-links.$id.edit.tsx", "ONLY-note", ["owner"]],
  ["account.inbox.tsx", "ONLY-message", ["owner"]],
  ["wizard.$step.tsx", "ONLY-wizard", ["owner"]],
  ["wizard.$step.tsx", "ONLY-file.zip", ["owner"]],
  ["admin.content.tsx", "ADMIN-message", ["admin"]],
];

test("a route with a parameter that has no record cannot be walked", () => {
  for (const file of ["things.$id.tsx", "project.$id.$version.tsx"])
    expect(() => pathsOf(file, world)).toThrow("has no record");
});

test("every loader, action and API method declares its audience", () => {
  expect(handlers.length).toBeGreaterThan(80);
  expect(handlers.filter(({ audience, isPaired }) => !audience || !isPaired)).toEqual([]);
  expect(handlers.filter(({ file, audience }) => /^admin|contact_sub/.test(file) && audience !== "admins")).toEqual([]);
  expect(
    handlers.filter(
      ({ file, audience }) =>
        /^(account|wizard|dashboard|hold|api\.profile)/.test(file) && ["visitors", "anyone"].includes(audience),
    ),
  ).toEqual([]);
});

test("every screen with an action keeps its form when that fails", () => {
  const lacking = files.filter((_, at) => modules[at].action && modules[at].default && !modules[at].clientAction);
  expect(lacking).toEqual(["$.tsx"]);
});

test("another member's well-formed write to an artefact or a stop is refused for whose it is", async () => {
  const { other, projects, shared } = world;
  for (const { id, artefactId, stopId } of [...projects, shared]) {
    const artefacts = `/api/projects/${id}/artefacts`;
    const answers = [
      await other.post(artefacts, { url: "example.com" }),
      await other.put(`${artefacts}/${artefactId}`, { title: "Taken" }),
      await other.delete(`${artefacts}/${artefactId}`),
      await other.submit(`/hold/frame/${id}/${artefactId}`, { file: await picture() }),
      await other.post(`/api/projects/${id}/stops`, { place: "part:one" }),
      await other.put(`/api/projects/${id}/stops/${stopId}`, { title: "Taken" }),
      await other.delete(`/api/projects/${id}/stops/${stopId}`),
    ];
    const { status } = await other.put(`/api/projects/${id}`, { title: "Taken" });
    expect([403, 404]).toContain(status);
    expect(answers.map((answer) => answer.status)).toEqual(answers.map(() => status));
  }
});

const ADMITTED = {
  visitor: ["visitors", "anyone"],
  other: ["visitors", "anyone", "members"],
  owner: ["visitors", "anyone", "members"],
  admin: ["visitors", "anyone", "members", "admins"],
};

test.each(Object.keys(ADMITTED))("the %s gets in only where they should, and sees nothing private", async (role) => {
  const client = world[role];
  const seen = {};

  for (const { file, method, audience, isScreen } of handlers) {
    const isAdmitted = audience === "inherited" || ADMITTED[role].includes(audience);
    // Those who may delete or log out would end the walk by doing so. A preview saves nothing.
    const isWrite = method !== "GET" && file !== "hold.preview.ts";
    if (isWrite && isAdmitted && (role === "owner" || role === "admin" || file.startsWith("logout"))) continue;

    for (const [address, id] of pathsOf(file, world)) {
      const [path, search] = address.split("?");
      const forbidden = forbiddenTo(role, path);
      const query = (file.includes("_index") ? "index&" : "") + (search ? `${search}&` : "");
      const only = `_routes=routes/${file.replace(/\.tsx?$/, "")}`;
      const data = path === "/" ? "/_root.data" : `${path}.data`;
      for (const url of [`${path}?${query}`, ...(isScreen ? [`${data}?${query}`, `${data}?${query}${only}`] : [])]) {
        const body =
          method === "GET" ? undefined : new URLSearchParams({ intent: "delete", id, title: "Taken", role: "admin" });
        const { status, text, headers } = await client.send(method, url, body);
        const answer = `${text} ${headers.get("Location")}`;
        seen[file] = (seen[file] ?? "") + answer;
        expect(
          forbidden.filter((marker) => answer.includes(marker)),
          `${method} ${url}`,
        ).toEqual([]);
        expect(status, `${method} ${url}`).toBeLessThan(500);
        if (!isAdmitted)
          expect(
            status === 401 || status === 403 || answer.includes("/login?next="),
            `${method} ${url} gave ${status}`,
          ).toBe(true);
      }
    }
  }

  for (const [file, marker, roles] of SHOWN)
    expect(seen[file].includes(marker), `${marker} on ${file}`).toBe(roles.includes(role));

  // Nobody else's writes changed anything.
  const { json } = await world.owner.get("/api/profile");
  expect([json.role, json.projects.map(({ title, artefacts }) => [title, artefacts.length])]).toEqual([
    "user",
    [
      ["GUEST-draft", 1],
      ["OWN-unlisted", 0],
      ["Shared", 1],
      ["OWN-hidden", 1],
      ["Locked", 1],
      ["OWN-draft", 1],
    ],
  ]);
  expect(JSON.stringify(json)).not.toContain("Taken");
  expect((await world.owner.get(`/api/projects/${world.inReview.id}/reviews`)).json.data).toMatchObject([
    { state: "open", counts: { threads: 1, open: 1 } },
  ]);
  expect((await world.owner.get("/api/share-links")).json.data).toMatchObject([
    { state: "revoked", label: "ONLY-label" },
    { state: "open", label: "ONLY-label" },
  ]);
  expect((await world.owner.get(`/account/import/${world.heldId}`)).status).toBe(200);
});
