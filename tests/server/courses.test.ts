import sharp from "sharp";
import { expect, test } from "vitest";
import { picture } from "../support/files";
import { OK_PAGE, plainCourse, storylineFiles, WRONG } from "../support/packages";
import { Client, publish, raw, rootOf, siteForFile } from "../support/server";
import { zip } from "../support/zip";

const site = siteForFile();

async function read(files) {
  const published = await publish(site, { course: zip(files) });
  const { course } = published.project;
  return { ...published, ...course, page: course.launch_url.slice(published.root.length) };
}

test("Storyline gives its title, size and cover", async () => {
  const course = await read(
    storylineFiles({
      "index.html": WRONG,
      "story_content/thumbnail.jpg": Buffer.from(await (await picture("a.png", 720, 540)).arrayBuffer()),
    }),
  );
  expect(course).toMatchObject({
    tool: "Articulate Storyline",
    page: "story.html",
    title: "Safe lifting",
    width: 720,
    height: 540,
  });
  expect(await sharp((await raw(course.cover_url)).body).metadata()).toMatchObject({ format: "webp", width: 720 });
});

test("a lone page needs no zip", async () => {
  const { id, owner } = await read({ "index.html": WRONG });
  const { json } = await owner.uploadCourse(id, "<p>Hello", "Branching scenario.HTM");
  expect(json.project.course.title).toBe("Branching scenario");
  expect((await raw(json.project.course.launch_url)).text).toBe("<p>Hello");
});

test("the owner can choose another page, but only one of the course's", async () => {
  const { id, owner, root } = await read({ "index.html": WRONG, "deep/other.html": OK_PAGE, "a.js": "" });
  const choose = (page) => owner.put(`/api/projects/${id}`, { launch_page: page });
  expect((await choose("deep/other.html")).json.project.course.launch_url).toBe(`${root}deep/other.html`);
  for (const page of ["a.js", "../../secret.html"])
    expect((await choose(page)).json.error).toMatch(/has no page named/);
  expect((await choose("index.html")).json.project.course.launch_url).toBe(`${root}index.html`);
});

test("the check-up is for the owner alone", async () => {
  const { owner, id } = await publish(site, { course: zip({ "index.html": OK_PAGE, "Secret.story": "x" }) });
  const other = await Client.member(site);
  expect((await owner.get(`/project/${id}`)).text).toContain("Secret.story");
  expect((await owner.get(`/api/projects/${id}/check-up`)).json).toMatchObject({
    findings: [{ kind: "sources", level: "privacy", items: ["Secret.story"], advice: expect.any(String) }],
    repairs: [],
  });
  for (const path of [`/project/${id}`, `/project/course/${id}`, `/api/projects/${id}/check-up`]) {
    expect((await other.get(path)).text).not.toContain("Secret.story");
  }
});

test("one previous package is kept, unserved, and the owner can go back and forth", async () => {
  const { owner, id, root } = await publish(site, { course: plainCourse({ "v.txt": "one" }) });
  const playing = async () => (await raw(`${rootOf((await owner.get(`/api/projects/${id}`)).json)}v.txt`)).text;
  const restore = () => owner.post(`/api/projects/${id}/restore-course`);
  expect((await restore()).status).toBe(409);

  await owner.uploadCourse(id, plainCourse({ "v.txt": "two" }));
  await owner.uploadCourse(id, "not a zip");
  expect([await playing(), (await raw(`${root}v.txt`)).status]).toEqual(["two", 404]);
  await restore();
  expect(await playing()).toBe("one");

  const [, previous] = /name="package" value="(\w+)"/.exec((await owner.get(`/project/course/${id}`)).text);
  for (const _press of [1, 2]) await owner.submit(`/project/course/${id}`, { intent: "restore", package: previous });
  expect(await playing()).toBe("two");
  await owner.submit(`/project/course/${id}`, { intent: "drop" });
  expect([(await restore()).status, await playing()]).toEqual([409, "two"]);
});
