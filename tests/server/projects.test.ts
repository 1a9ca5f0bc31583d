import { expect, test } from "vitest";
import { plainCourse } from "../support/packages";
import { Client, publish, siteForFile, storedFiles } from "../support/server";

const site = siteForFile();

test("a project is created, read, changed and deleted, files and all", async () => {
  const before = storedFiles(site);
  const { id, owner } = await publish(site, {
    title: "  Ladder   safety ",
    description: "One\r\ntwo",
    user_id: "someone-else",
  });
  const path = `/api/projects/${id}`;
  expect((await new Client(site).get(path)).json).toMatchObject({
    title: "Ladder safety",
    description: "One\ntwo",
    user_id: owner.id,
  });

  await owner.put(path, { title: "Renamed" });
  expect((await owner.get(path)).json).toMatchObject({
    title: "Renamed",
    description: "One\ntwo",
    scorm_url: expect.any(String),
  });

  await owner.delete(path);
  expect((await owner.get(path)).json).toEqual({ error: "Project Not Found" });
  expect(storedFiles(site)).toEqual(before);
});

test("only the owner changes a project", async () => {
  const { id } = await publish(site);
  const path = `/api/projects/${id}`;
  for (const [client, status] of [
    [new Client(site), 401],
    [await Client.member(site), 403],
  ]) {
    const answers = [
      await client.put(path, { title: "Mine" }),
      await client.delete(path),
      await client.uploadCourse(id, plainCourse()),
    ];
    expect(answers.map((answer) => answer.status)).toEqual([status, status, status]);
  }
});

test("the list is paged, newest first", async () => {
  const owner = await Client.member(site);
  for (const title of ["a", "b", "c"]) await owner.createProject({ title });
  const { json } = await new Client(site).get(`/api/projects?user_id=${owner.id}&limit=2&page=2`);
  expect(json).toMatchObject({ data: [{ title: "a" }], total: 3, page: 2, limit: 2, totalPages: 2 });
  expect((await owner.get("/api/projects?page=0")).json.error).toMatch(/page must be a whole number/);
});

test.each([
  [{}, "Title is required."],
  [{ title: "x".repeat(201) }, "Title must be at most 200 characters long."],
  [{ title: "x", is_password_protected: true }, "Password is required when project is password protected."],
  ["{broken", "The request's body is not valid JSON."],
  ["[]", "The request's body must be a JSON object."],
])("creating from %j says what is wrong", async (payload, error) => {
  expect((await (await Client.member(site)).post("/api/projects", payload)).json.error).toBe(error);
});

test("a write from another origin is refused, by every way in", async () => {
  const { id, owner } = await publish(site);
  const ways = [
    "/api/projects",
    `/project/delete/${id}`,
    `/project/delete/${id}.data`,
    `/project/delete/${id}?_data=routes/project.delete.$id`,
    "/logout",
  ];
  for (const headers of [{ Origin: site.contentUrl }, { Origin: "null" }, { "Sec-Fetch-Site": "same-site" }]) {
    for (const path of ways)
      expect((await owner.post(path, new URLSearchParams({ title: "x" }), headers)).status).toBe(403);
  }
  expect((await owner.get(`/api/projects?user_id=${owner.id}`)).json.total).toBe(1);
});

test("a held upload is its uploader's alone", async () => {
  const [one, two] = [await Client.member(site), await Client.member(site)];
  const held = await one.submit("/hold/course", { file: new File([plainCourse()], "a.zip") });
  expect((await two.post("/api/projects", { title: "x", course_zip_held: held.json.id })).json.error).toMatch(
    /has expired/,
  );
  expect((await two.get(`/api/projects?user_id=${two.id}`)).json.total).toBe(0);
});

test("a path that cannot be decoded is simply not found", async () => {
  expect((await new Client(site).get("/api/projects/%ff")).json).toEqual({ error: "Project Not Found" });
});

test("unknown API calls and methods answer in JSON", async () => {
  const client = new Client(site);
  expect([(await client.get("/api/nothing")).json.error, (await client.delete("/api/login")).status]).toEqual([
    "There is no such API call.",
    405,
  ]);
});
