import { expect, test } from "vitest";
import { archiveOf } from "../support/archives";
import { addArtefact, pdf } from "../support/files";
import { OK_PAGE, pageLoading, plainCourse, tincan } from "../support/packages";
import { Client, publish, raw, rootOf, siteForFile, storedFiles } from "../support/server";
import { download, unzip } from "../support/unzip";
import { zip } from "../support/zip";

const site = siteForFile();
const upload = (member, bytes) => member.submit("/api/profile/import", { archive: new File([bytes], "data.zip") });
const profileOf = async (member) => (await member.get("/api/profile")).json;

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
  expect(links.filter((url) => !(url in files))).toEqual([]);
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

test("files that are named like an operating system's own come back", async () => {
  const { owner, id } = await publish(site);
  await owner.uploadCourse(id, plainCourse(), "desktop.ini");
  await addArtefact(owner, id, { file: pdf("Thumbs.db") });
  const heir = await Client.member(site);
  expect((await upload(heir, await download(owner, "data"))).status).toBe(200);
  expect((await profileOf(heir)).projects).toMatchObject([{ course: {}, artefacts: [{ kind: "pdf" }] }]);
});

test("an import that is refused says why, and its archive is not kept", async () => {
  const [heir, before] = [await Client.member(site), storedFiles(site)];
  const bytes = archiveOf([{ fields: { title: "Bad" }, artefacts: [{ fields: {} }] }]);
  expect((await upload(heir, bytes)).json.error).toMatch(/Nothing was imported.*Choose a file/);
  expect(storedFiles(site)).toEqual(before);
});
