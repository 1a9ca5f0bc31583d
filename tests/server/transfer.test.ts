import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { addArtefact, pdf } from "../support/files";
import { OK_PAGE, pageLoading, plainCourse, tincan } from "../support/packages";
import { Client, publish, raw, rootOf, siteForFile, start, storedFiles } from "../support/server";
import { download, unzip } from "../support/unzip";
import { zip } from "../support/zip";

const site = siteForFile();
const upload = (member, bytes) => member.submit("/api/profile/import", { archive: new File([bytes], "data.zip") });
const profileOf = async (member) => (await member.get("/api/profile")).json;

function archiveOf(projects, files = {}, more = {}) {
  const index = {
    format: "coursefolio-data",
    version: 1,
    profile: { fields: { name: "Imported" } },
    projects,
    ...more,
  };
  return zip({ "coursefolio.json": JSON.stringify(index), ...files });
}

test("a site holds public work only, with relative addresses and no grant", async () => {
  const { owner, id } = await publish(site, { title: "Index" });
  await addArtefact(owner, id, { file: pdf("Plan #1.pdf") });
  for (const fields of [{ password: "open sesame" }, { visibility: "unlisted" }, { visibility: "draft" }]) {
    await publish(site, { owner, title: "PRIVATE", course: plainCourse({ "PRIVATE.txt": "" }), ...fields });
  }
  const files = await unzip(await download(owner, "site"));
  const pages = `${files["index.html"]}${files["index-2.html"]}`;
  expect(Object.keys(files) + pages).not.toMatch(/PRIVATE|localhost|\.invalid|@example/);
  const links = [...pages.matchAll(/(?:href|src)="([^"#]+)"/g)].map(([, url]) => decodeURI(url));
  expect(links.length).toBeGreaterThan(8);
  expect(links.filter((url) => !(url in files) && url !== "data:,")).toEqual([]);
});

test("courses that will not play in a site are named beforehand", async () => {
  const { owner } = await publish(site, { title: "Healthy" });
  const courses = {
    Tracked: { "tincan.xml": tincan(), "index.html": OK_PAGE },
    Cased: { "index.html": pageLoading("App.JS"), "app.js": "" },
    Rooted: { "index.html": pageLoading("/app.js"), "app.js": "" },
  };
  for (const [title, files] of Object.entries(courses)) await publish(site, { owner, title, course: zip(files) });
  const { text } = await owner.get("/account/export");
  expect([...text.matchAll(/>(\w+)<\/a> will not play/g)].map(([, title]) => title)).toEqual([
    "Rooted",
    "Cased",
    "Tracked",
  ]);
});

test.each([
  ['<img src="Photo (1).PNG">', "Photo (1).png", true],
  [`<img src="Bob's.PNG">`, "Bob's.png", true],
  ["<img src=A.png>", "a.png", true],
  ['<img srcset="a.png 1x, A.png 2x">', "a.png", true],
  ["<script>fetch(`Data.json`)</script>", "data.json", true],
  ['<script><!--\nfetch("Data.json")\n//--></script>', "data.json", true],
  ['<p style="background: url(A.png)">', "a.png", true],
  ['<!-- <img src="A.png"> -->', "a.png", false],
  ['<img src="a.png" alt="A.png">', "a.png", false],
  ['<a href="guide.pdf" download="Guide.pdf">Guide</a>', "guide.pdf", false],
])("a page with %j beside %s is warned of: %s", async (markup, name, isWarned) => {
  const { owner } = await publish(site, { course: zip({ "index.html": OK_PAGE + markup, [name]: "" }) });
  expect((await owner.get("/account/export")).text.includes("will not play")).toBe(isWarned);
});

test("an export's address closes with its session", async () => {
  const { owner } = await publish(site);
  const url = (await owner.get("/api/profile/export?format=data")).headers.get("Location");
  expect((await owner.get("/api/profile/export?format=all")).json.error).toBe("format must be site or data.");
  expect((await raw(url)).status).toBe(200);
  await owner.post("/logout");
  expect((await raw(url)).status).toBe(404);
});

test("data holds the original zips and no secret, and brings back both versions and the launch page", async () => {
  const [first, second] = [plainCourse({ "v.txt": "one" }), plainCourse({ "other.html": OK_PAGE })];
  const { owner, id } = await publish(site, { course: first, password: "open sesame" });
  await owner.uploadCourse(id, second);
  await owner.put(`/api/projects/${id}`, { launch_page: "other.html" });
  const link = (await owner.post("/api/share-links", { label: "Acme", project_ids: [id] })).json;
  const bytes = await download(owner, "data");
  const files = await unzip(bytes);
  expect(files["projects/ladder-safety/course/course.zip"]).toEqual(second);
  expect(String(files["coursefolio.json"])).not.toMatch(new RegExp(`argon2|sesame|${id}|${link.id}`));

  const heir = await Client.member(site);
  await upload(heir, bytes);
  const [project] = (await profileOf(heir)).projects;
  expect(project).toMatchObject({
    visibility: "draft",
    is_password_protected: false,
    course: { launch_url: expect.stringMatching(/other\.html$/) },
  });
  expect(
    (await raw(`${rootOf((await heir.post(`/api/projects/${project.id}/restore-course`)).json.project)}v.txt`)).text,
  ).toBe("one");
  expect((await heir.get("/api/share-links")).json.total).toBe(0);
});

test("an archive in format version 1 opens", async () => {
  const heir = await Client.member(site);
  const index = readFileSync("tests/fixtures/data-version-1.json");
  await upload(
    heir,
    zip({ "unzipped/coursefolio.json": index, "unzipped/c.zip": plainCourse(), "unzipped/a.pdf": "%PDF-1.4" }),
  );
  expect(await profileOf(heir)).toMatchObject({
    name: "Sample Designer",
    theme: "nocturne",
    projects: [
      {
        title: "Sample",
        role: "Writer",
        phases: { sam_design: "<p>Rounds</p>" },
        measures: [{ after: "2" }],
        artefacts: [{ kind: "pdf" }],
        course: { standard: "web" },
      },
    ],
  });
});

test("ids, roles, featuring, passwords and markup do not arrive", async () => {
  const [heir, theirs] = [await Client.member(site), await publish(site)];
  const fields = {
    title: "A",
    id: theirs.id,
    user_id: theirs.owner.id,
    is_featured: true,
    password: "open sesame",
    is_password_protected: true,
    content: "<p onclick=x>Hi<script>x</script></p>",
  };
  await upload(heir, archiveOf([{ fields }], {}, { profile: { fields: { role: "admin", username: "boss" } } }));
  const profile = await profileOf(heir);
  expect(profile).toMatchObject({
    role: "user",
    username: heir.username,
    projects: [
      { user_id: heir.id, is_featured: false, is_password_protected: false, visibility: "draft", content: "<p>Hi</p>" },
    ],
  });
  expect(profile.projects[0].id).not.toBe(theirs.id);
});

const good = { fields: { title: "Good" }, course: { path: "good.zip" } };
const withBad = (bad, files) =>
  archiveOf([good, { fields: { title: "Bad" }, ...bad }], { "good.zip": plainCourse(), ...files });

test.each([
  [
    "a course that escapes its folder",
    withBad({ course: { path: "bad.zip" } }, { "bad.zip": zip({ "../index.html": "x" }) }),
    /In the project “Bad”/,
  ],
  ["a missing file", withBad({ image: { path: "gone.png" } }), /lacks “gone.png”/],
  ["a picture that is not one", withBad({ image: { path: "a.png" } }, { "a.png": "<svg/>" }), /Only JPG/],
  ["an artefact with nothing in it", withBad({ artefacts: [{ fields: {} }] }), /Choose a file/],
  ["a bad field", withBad({ fields: { title: "Bad", url: "javascript:x" } }), /must be a web address/],
  ["a later version", archiveOf([], {}, { version: 2 }), /format version 2/],
  ["a course for an archive", plainCourse(), /not a Coursefolio data archive/],
])("%s imports nothing, and says why", async (_name, bytes, message) => {
  const [heir, before] = [await Client.member(site), storedFiles(site)];
  expect((await upload(heir, bytes)).json.error).toMatch(message);
  expect(await profileOf(heir)).toMatchObject({ name: heir.username, projects: [] });
  expect(storedFiles(site)).toEqual(before);
});

test("an import is bounded by the quota, however often it names one file", async () => {
  const own = await start();
  await (await Client.admin(own)).submit("/admin/settings", {
    intent: "save",
    site_name: "A",
    sign_up: "open",
    upload_limit_mb: "1",
    quota_mb: "2",
  });
  const heir = await Client.member(own);
  const course = plainCourse({ "a.bin": Buffer.alloc(900_000) });
  expect((await upload(heir, archiveOf([], { big: Buffer.alloc(3e6) }))).json.error).toMatch(/unpacks to 2.9 MB/);
  expect((await upload(heir, archiveOf([good, good, good], { "good.zip": course }))).json.error).toMatch(
    /your quota is 2 MB/,
  );
  expect([(await profileOf(heir)).projects, storedFiles(own)]).toEqual([[], []]);
});
