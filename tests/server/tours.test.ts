import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { archiveOf } from "../support/archives";
import { riseCourse } from "../support/articulate-players";
import { picture } from "../support/files";
import { courseOfParts, plainCourse } from "../support/packages";
import { Client, publish, siteForFile, start, startSite, storedFiles } from "../support/server";
import { download, unzip } from "../support/unzip";
import { zip } from "../support/zip";

const site = siteForFile();
const READER = { "User-Agent": "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0" };

async function toured(fields = {}, on = site) {
  const made = await publish(on, { course: courseOfParts(["intro", "scenario", "quiz"]), ...fields });
  const stops = `/api/projects/${made.id}/stops`;
  const add = async (given) => (await made.owner.post(stops, given)).json.stop;
  return { ...made, stops, add, list: async (who = made.owner) => (await who.get(stops)).json.data };
}

const marked = ({ project }, snapshot, id = "part:quiz") => ({
  place: "@marked",
  marked_id: id,
  marked_in: /play\.(\w+)/.exec(project.scorm_url)[1],
  marked_snapshot: typeof snapshot === "string" ? snapshot : JSON.stringify({ part: 2, sight: [], ...snapshot }),
});

async function openingOf(owner, id, stop) {
  const { scorm_url: stage } = (await owner.get(`/api/projects/${id}`)).json;
  const page = await (await fetch(`${stage}?stop=${stop.id}`)).text();
  return JSON.parse(/id="plan">(.*)<\/script>/.exec(page)[1]).opening;
}

test("stops are added at a course's places, changed, ordered and deleted", async () => {
  const { owner, id, stops, add, list } = await toured();
  expect((await new Client(site).get(`/api/projects/${id}/places`)).json).toEqual({
    data: ["intro", "scenario", "quiz"].map((title) => ({ id: `part:${title}`, title })),
  });
  const added = await owner.post(stops, { place: "part:scenario", title: "The <b>fork</b>", note: "Why\r\nso" });
  expect([added.status, added.json.stop]).toMatchObject([
    201,
    { title: "The <b>fork</b>", note: "Why\nso", status: "unchecked" },
  ]);
  const [first, second] = [added.json.stop, await add({ place: "part:quiz" })];
  expect(first.url).toBe(`${site.url}/portfolio/${owner.username}/ladder-safety#stop-${first.id}`);
  expect((await new Client(site).get(first.url)).text).toContain("The &lt;b&gt;fork&lt;/b&gt;</h3>");

  await owner.put(`${stops}/${second.id}`, { note: "Last first", position: 1 });
  expect(await list()).toMatchObject([
    { id: second.id, title: "quiz", note: "Last first", place: "part:quiz", position: 1 },
    { id: first.id, position: 2 },
  ]);
  expect((await owner.delete(`${stops}/${second.id}`)).status).toBe(200);
  expect((await owner.put(`${stops}/${second.id}`, { title: "Gone" })).status).toBe(404);
  expect(await list()).toHaveLength(1);
});

test("a wrong stop is refused with its cause, and a tour holds twelve", async () => {
  const tour = await toured();
  const { owner, stops, add, list } = tour;
  for (const [fields, cause] of [
    [{}, "Place is required"],
    [{ place: "part:nowhere" }, "no such place"],
    [{ place: { id: 1 } }, "Place must be the id"],
    [{ place: "part:quiz", title: "t".repeat(201) }, "Title must be at most 200"],
    [{ place: "part:quiz", note: "n".repeat(20_000) }, "Note must be at most 2,000"],
    [{ place: "part:quiz", position: 0 }, "Position must be"],
    [marked(tour, "{"), "could not be read"],
    [marked(tour, { local: [["a", 1]] }), "could not be read"],
    [marked(tour, { memory: "m".repeat(100_000) }), "could not be read"],
    [{ ...marked(tour, {}), marked_in: "another" }, "has been replaced"],
  ])
    expect((await owner.post(stops, fields)).json.error).toContain(cause);
  const bare = await owner.createProject();
  expect((await owner.post(`/api/projects/${bare}/stops`, { place: "a" })).json.error).toContain("no course yet");

  await Promise.all(Array.from({ length: 14 }, () => add({ place: "part:intro" })));
  expect(await list()).toHaveLength(12);
  expect((await owner.post(stops, { place: "part:intro" })).json.error).toContain("12 stops");
});

test("a saved state holds no grant, and only its own course's stage is given it", async () => {
  const [tour, other] = [await toured({ password: "open sesame" }), await toured()];
  const grant = new URL(tour.project.scorm_url).pathname.split("/")[1];
  const stop = await tour.add(marked(tour, { local: [["at", `/${grant}/a.html`]], extra: "dropped" }));
  expect(await openingOf(tour.owner, tour.id, stop)).toEqual({
    placeId: "part:quiz",
    snapshot: { part: 2, sight: [], local: [["at", "/{{stage}}/a.html"]] },
  });
  expect(await openingOf(other.owner, other.id, stop)).toEqual({ placeId: null, snapshot: null });

  // A program that sends back what it read keeps the state.
  await tour.owner.put(`${tour.stops}/${stop.id}`, stop);
  expect(await tour.list()).toMatchObject([{ has_saved_state: true }]);
  await tour.owner.put(`${tour.stops}/${stop.id}`, { place: "part:intro" });
  expect(await tour.list()).toMatchObject([{ has_saved_state: false, place_title: "intro" }]);
});

test("a stop on a Rise course's cover, which is in no list, outlasts a new upload", async () => {
  const tour = await toured({ course: zip(riseCourse()) });
  const stop = await tour.add({ ...marked(tour, { part: 0 }, "cover"), title: "The cover" });
  await tour.owner.uploadCourse(tour.id, zip(riseCourse()));
  expect(await openingOf(tour.owner, tour.id, stop)).toEqual({ placeId: "cover", snapshot: null });
});

test("a new upload keeps the stops whose places remain, and going back restores the rest", async () => {
  const tour = await toured();
  const { owner, id, add, list } = tour;
  const [kept, lost] = [
    await add(marked(tour, { memory: "old" })),
    await add({ place: "part:scenario", note: "LOST" }),
  ];
  const check = { intent: "check", id: kept.id, course: marked(tour, {}).marked_in, arrival: "exact" };
  await owner.submit(`/project/tour/${id}`, check);
  await owner.put(`/api/projects/${id}`, {
    content: `<p><a href="${kept.url}">kept</a> <a href="#stop-${lost.id}">lost</a> <a href="https://example.com/#stop-x">far</a></p>`,
  });

  await owner.uploadCourse(id, courseOfParts(["quiz", "summary"]));
  await owner.submit(`/project/tour/${id}`, check);
  const visitor = new Client(site);
  expect((await list()).map(({ status }) => status)).toEqual(["unchecked", "missing"]);
  expect(await list(visitor)).toMatchObject([{ id: kept.id }]);
  expect(await openingOf(owner, id, kept)).toEqual({ placeId: "part:quiz", snapshot: null });
  const { text } = await visitor.get(`/project/${id}`);
  expect(text).not.toMatch(/LOST|Mend the tour/);
  expect((await owner.get(`/project/${id}`)).text).toContain("Mend the tour");
  expect(text).toContain(`<a href="#stop-${kept.id}">kept</a> <a>lost</a> <a href="https://example.com/#stop-x"`);

  await owner.post(`/api/projects/${id}/restore-course`);
  expect((await list(visitor)).map(({ status }) => status)).toEqual(["exact", "unchecked"]);
  expect((await openingOf(owner, id, kept)).snapshot.memory).toBe("old");
});

test("a stop's picture is guarded as its project is, and goes with the stop", async () => {
  const { owner, id, stops } = await toured();
  const before = storedFiles(site).length;
  const { stop } = (await owner.submit(stops, { place: "part:quiz", picture: await picture(), alt: "A quiz" })).json;
  expect((await fetch(stop.picture_url)).status).toBe(200);
  await owner.put(`/api/projects/${id}`, { password: "open sesame" });
  expect((await fetch(stop.picture_url)).ok).toBe(false);
  expect((await new Client(site).get(stops)).status).toBe(403);

  expect((await owner.submit(stops, { place: "nowhere", picture: await picture() })).status).toBe(400);
  await owner.delete(`${stops}/${stop.id}`);
  await expect.poll(() => storedFiles(site).length).toBe(before);
});

test("a share link counts a reader's tour once, and as no play", async () => {
  const { owner, id, add } = await toured({ visibility: "unlisted" });
  const stop = await add({ place: "part:quiz" });
  await owner.put(`/api/projects/${id}`, { content: `<p><a href="${stop.url}">See</a></p>` });
  const link = (await owner.post("/api/share-links", { label: "Acme", project_ids: [id] })).json;
  const reader = new Client(site, READER);
  const [path] = /\/s\/[\w-]+\/\w{20}/.exec((await reader.get(link.url)).text);
  const { text } = await reader.get(path);
  expect(text).not.toContain(id);

  await fetch(`${/http[^"]+__stage__(?=")/.exec(text)[0]}?stop=${stop.id}`, { headers: READER });
  for (const event of ["tour_begun", "tour_begun", "tour_finished"]) await reader.post(`${path}/tour`, { event });
  await owner.post(`${path}/tour`, { event: "tour_begun" }, READER);
  expect((await reader.post(`${path}/tour`, { event: "completed" })).status).toBe(422);
  expect((await owner.get("/api/share-links")).json.data[0].counts).toEqual({
    ...{ opened: 1, played: 0, completed: 0, tour_begun: 1, tour_finished: 1 },
  });
  expect((await owner.get(`/account/share-links/${link.id}`)).text).toContain("Tours begun 1 · Tours finished 1");
});

test("a tour travels in the data export, with its states, pictures and links", async () => {
  const tour = await toured();
  const { owner, id, stops, add } = tour;
  const old = await add({ place: "part:scenario", note: "From the first upload" });
  const { project } = (await owner.uploadCourse(id, courseOfParts(["intro", "summary", "quiz"]))).json;
  const { stop } = (await owner.submit(stops, { ...marked({ project }, { memory: "kept" }), picture: await picture() }))
    .json;
  await owner.submit(`/project/tour/${id}`, {
    intent: "check",
    id: stop.id,
    course: marked({ project }, {}).marked_in,
    arrival: "near",
  });
  await owner.put(`/api/projects/${id}`, { content: `<p><a href="${stop.url}">See</a></p>` });

  const heir = await Client.member(site);
  await heir.submit("/api/profile/import", { archive: new File([await download(owner, "data")], "data.zip") });
  const [copy] = (await heir.get("/api/profile")).json.projects;
  const copied = (await heir.get(`/api/projects/${copy.id}/stops`)).json.data;
  expect(copied).toMatchObject([
    { id: old.id, note: "From the first upload", status: "missing" },
    { id: stop.id, status: "near", has_saved_state: true },
  ]);
  expect((await fetch(copied[1].picture_url)).status).toBe(200);
  expect((await openingOf(heir, copy.id, stop)).snapshot.memory).toBe("kept");
  expect((await heir.get(`/project/${copy.id}`)).text).toContain(`<a href="#stop-${stop.id}">See</a>`);

  const damaged = archiveOf([{ fields: { title: "A" }, stops: [{ fields: {}, saved_state: { part: "x" } }] }]);
  const refused = await heir.submit("/api/profile/import", { archive: new File([damaged], "data.zip") });
  expect(refused.json.error).toContain("saved state is damaged");
});

test("an exported course's pages are changed only for a tour", async () => {
  const { owner, add } = await toured({ title: "Toured" });
  await publish(site, { owner, title: "Plain", course: plainCourse() });
  await add({ place: "part:quiz" });
  const files = await unzip(await download(owner, "site"));
  expect(String(files["courses/toured/0.html"])).toMatch(/^<!doctype html><script>.*coursefolioPrepare/);
  expect(String(files["courses/plain/index.html"])).not.toContain("coursefolioPrepare");
});

test("the places of a course that was stored without them are listed after a start", async () => {
  const first = await start();
  await toured({}, first);
  await first.stop();
  const database = new Sqlite(`${first.dataDir}/coursefolio.db`);
  const count = () => database.prepare("select count(*) from course_places").pluck().get();
  expect(count()).toBe(1);
  database.exec("delete from course_places");
  const second = await startSite(first.env);
  await expect.poll(count, { timeout: 20_000 }).toBe(1);
  database.close();
  await second.close();
});
