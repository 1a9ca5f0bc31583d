import { parseDocument } from "htmlparser2";
import { expect, test } from "vitest";
import { addArtefact, pdf, picture } from "../support/files";
import { mailForFile } from "../support/mail";
import { OK_PAGE, scormManifest } from "../support/packages";
import { Client, raw, siteForFile } from "../support/server";
import { download, unzip } from "../support/unzip";
import { zip } from "../support/zip";

const { mailbox, settings } = await mailForFile();
const site = siteForFile((contentPort) => ({ ...settings, CONTENT_URL: `http://localhost:${contentPort}` }));

/** It breaks out of an attribute, a script, a title and a textarea, if any is not escaped. */
const MARKUP = `"' x-bad </script></title></textarea><x-bad>`;
const IN_NAME = `' x-bad <x-bad>`;
const each = (names) => Object.fromEntries(names.split(" ").map((name) => [name, MARKUP]));

function escapes(node) {
  const own = node.name === "x-bad" || "x-bad" in (node.attribs ?? {});
  return own || (node.children ?? []).some(escapes);
}

test("markup in every field, file name and manifest title stays text in pages, email and exports", async () => {
  const [admin, owner, visitor] = [await Client.admin(site), await Client.member(site), new Client(site)];
  await admin.submit("/admin/settings", { site_name: MARKUP, upload_limit_mb: "100", quota_mb: "2048" });
  await owner.put(
    "/api/profile",
    each("name professional_title bio linkedin_url website_url skills tools process_statement impact_statement"),
  );
  await owner.submit("/api/profile/resume", { resume: pdf(`${IN_NAME}.pdf`) });
  const id = await owner.createProject({
    ...each(
      "title description client role audience tags tools content process_details impact_summary timeSaved addie_design",
    ),
    url: `https://example.com/"><x-bad>`,
    process_template: "addie",
    measures: [{ label: MARKUP, value: MARKUP, before: IN_NAME, after: IN_NAME }],
  });
  const title = `<![CDATA[${MARKUP}]]>`;
  const items = `<item identifier="a" identifierref="r"><title>${title}</title></item>`.repeat(2);
  const course = zip({
    [`${IN_NAME}/imsmanifest.xml`]: scormManifest({ title, items }),
    [`${IN_NAME}/start.html`]: `${OK_PAGE}<img src="${IN_NAME}.png">`,
    [`${IN_NAME}/${IN_NAME}.html`]: "a",
  });
  await owner.uploadCourse(id, course, `${IN_NAME}.zip`);
  const { scorm_url: stage } = (await owner.uploadCourse(id, course, `${IN_NAME}.zip`)).json;
  await addArtefact(owner, id, { ...each("title caption alt"), file: await picture(`${IN_NAME}.png`) });
  await addArtefact(owner, id, { file: pdf(`${IN_NAME}.pdf`) });
  const link = (await owner.post("/api/share-links", { ...each("label note"), project_ids: [id] })).json;
  const shared = new URL(link.url).pathname;
  await visitor.submit(`/message/${owner.username}?project=${id}`, { ...each("name message"), email: "v@example.com" });
  await visitor.submit("/contact", { ...each("name subject message"), email: "v@example.com" });
  await owner.submit("/wizard/work-sample", each("title description"));
  await admin.put(`/api/projects/${id}`, { is_featured: true });

  const data = await download(owner, "data");
  const preview = (await owner.submit("/account/export", { archive: new File([data], "a.zip") })).headers.get(
    "Location",
  );
  const [artefact] = (await owner.get(`/api/projects/${id}`)).json.artefacts;
  const paths = [
    [
      visitor,
      [
        "/",
        `/portfolio/${owner.username}`,
        `/user/${owner.id}`,
        `/project/${id}?mode=readonly`,
        `/embed/${id}`,
        `/search?q=${encodeURIComponent(MARKUP)}`,
        "/search",
        `/portfolio/${encodeURIComponent(IN_NAME)}`,
        `/message/${owner.username}?project=${id}`,
        shared,
        /\/s\/\w+\/\w+/.exec((await visitor.get(shared)).text)[0],
      ],
    ],
    [
      owner,
      [
        ...["", "edit/", "delete/", "course/", "artefacts/"].map((screen) => `/project/${screen}${id}`),
        `/project/artefacts/${id}/${artefact.id}`,
        `/dashboard/${owner.username}`,
        "/wizard/resume",
        preview,
      ],
    ],
    [
      owner,
      [
        "",
        "/projects",
        "/resume",
        "/inbox",
        "/share-links",
        `/share-links/${link.id}`,
        `/share-links/${link.id}/edit`,
      ].map((screen) => `/account${screen}`),
    ],
    [
      admin,
      ["users", `users/${owner.id}`, "content", "projects", "settings", "log"].map((screen) => `/admin/${screen}`),
    ],
  ];
  const pages = {
    stage: (await raw(stage)).text,
    oembed: (await visitor.get(`/oembed?url=${settings.APP_URL}/project/${id}`)).json.html,
  };
  for (const [who, list] of paths) for (const path of list) pages[path] = (await who.get(path)).text;
  for (const [name, bytes] of Object.entries(await unzip(await download(owner, "site")))) {
    if (/^[^/]+\.html$|coursefolio-player/.test(name)) pages[name] = String(bytes);
  }

  expect(Object.keys(pages).filter((name) => !pages[name].includes("x-bad"))).toEqual([]);
  expect(Object.keys(pages).filter((name) => escapes(parseDocument(pages[name])))).toEqual([]);
  expect(JSON.parse((await unzip(data))["coursefolio.json"]).projects[0].fields.title).toBe(MARKUP);
  await expect.poll(() => mailbox.length).toBe(1);
  expect(mailbox[0].text.match(/^Content-Type: [^;]+/gm)).toEqual(["Content-Type: text/plain"]);
});
