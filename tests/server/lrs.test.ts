import { createHash, randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { cmi5, OK_PAGE, tincan } from "../support/packages";
import { Client, publish, siteForFile } from "../support/server";
import { zip } from "../support/zip";

const site = siteForFile();
const JSON_TYPE = { "Content-Type": "application/json" };
const xapiCourse = () => publish(site, { course: zip({ "tincan.xml": tincan(), "index.html": OK_PAGE }) });

async function launch({ root }, { registration = randomUUID(), part = 0 } = {}) {
  const url = `${root}__stage__/lrs/`;
  const opening = (await new Client({ url }).post("session", { registration, part, url: root })).json;
  const lrs = new Client({ url }, { Authorization: `Basic ${opening.token}`, "X-Experience-API-Version": "1.0.3" });
  const { actor, activityId } = opening;
  return Object.assign(lrs, opening, {
    registration,
    state: (more) =>
      `activities/state?${new URLSearchParams({ activityId, agent: JSON.stringify(actor), registration, ...more })}`,
    did: (verb, more) => ({
      actor,
      verb: { id: `http://adlnet.gov/expapi/verbs/${verb}` },
      object: { id: activityId },
      ...more,
    }),
    verbs: async (query = "") =>
      (await lrs.get(`statements?ascending=true&${query}`)).json.statements.map(({ verb }) => verb.id.split("/").pop()),
  });
}

test("statements are stored once, all or none, and can be voided", async () => {
  const lrs = await launch(await xapiCourse());
  const id = randomUUID();
  expect((await lrs.put(`statements?statementId=${id}`, lrs.did("attempted"))).status).toBe(204);
  expect((await lrs.put(`statements?statementId=${id}`, lrs.did("attempted"))).status).toBe(204);
  expect((await lrs.put(`statements?statementId=${id}`, lrs.did("passed"))).status).toBe(409);
  expect((await lrs.post("statements", [lrs.did("passed"), { actor: lrs.actor }])).json.error).toBe(
    "The statement's verb is missing.",
  );
  expect((await lrs.post("statements", lrs.did("scored", { result: { score: { scaled: 80 } } }))).status).toBe(400);
  expect((await lrs.post("statements", "{", JSON_TYPE)).status).toBe(400);
  expect((await lrs.post(`${lrs.site.url}/statements`, [lrs.did("passed")])).json).toHaveLength(1);
  expect(await lrs.verbs()).toEqual(["attempted", "passed"]);
  expect(await lrs.verbs("verb=http://adlnet.gov/expapi/verbs/passed")).toEqual(["passed"]);

  const page = (await lrs.get("statements?limit=1")).json;
  expect((await lrs.get(page.more)).json).toMatchObject({ statements: [{ id, stored: expect.any(String) }], more: "" });

  await lrs.post("statements", lrs.did("voided", { object: { objectType: "StatementRef", id } }));
  expect(await lrs.verbs()).toEqual(["passed", "voided"]);
  expect((await lrs.get(`statements?statementId=${id}`)).status).toBe(404);
  expect((await lrs.get(`statements?voidedStatementId=${id}`)).json.id).toBe(id);
});

test("documents are kept byte for byte, merged, listed and guarded by ETags", async () => {
  const lrs = await launch(await xapiCourse());
  const [text, json] = [lrs.state({ stateId: "text" }), lrs.state({ stateId: "json" })];
  expect((await lrs.get(text)).status).toBe(404);
  await lrs.put(text, "é☕");
  const read = await lrs.get(text);
  expect([read.text, read.headers.get("ETag")]).toEqual(["é☕", `"${createHash("sha1").update("é☕").digest("hex")}"`]);
  expect((await lrs.post(text, { a: 1 })).status).toBe(400);

  await lrs.post(json, { a: 1, b: "é" });
  await lrs.post(json, { a: 2 });
  expect((await lrs.get(json)).json).toEqual({ a: 2, b: "é" });
  expect((await lrs.get(lrs.state())).json).toEqual(["text", "json"]);
  await lrs.delete(lrs.state());
  expect((await lrs.get(lrs.state())).json).toEqual([]);

  const profile = `agents/profile?${new URLSearchParams({ profileId: "p", agent: JSON.stringify(lrs.actor) })}`;
  const put = async (headers) => (await lrs.send("PUT", profile, "one", headers)).status;
  expect([
    await put({ "If-None-Match": "*" }),
    await put({ "If-None-Match": "*" }),
    await put({}),
    await put({ "If-Match": '"0"' }),
  ]).toEqual([204, 412, 409, 412]);
  expect(await put({ "If-Match": (await lrs.get(profile)).headers.get("ETag") })).toBe(204);
});

test("the alternate syntax, versions and the small resources are answered", async () => {
  const lrs = await launch(await xapiCourse());
  const bare = new Client(lrs.site);
  const form = (more) =>
    new URLSearchParams({ ...lrs.headers, activityId: "a:b", agent: JSON.stringify(lrs.actor), stateId: "s", ...more });
  expect((await bare.post("activities/state?method=PUT", form({ content: "a b+c" }))).status).toBe(204);
  expect((await bare.post("activities/state?method=GET", form())).text).toBe("a b+c");
  expect((await bare.get("about")).headers.get("X-Experience-API-Version")).toBe("1.0.3");
  expect((await lrs.get("statements", { "X-Experience-API-Version": "2.0.0" })).status).toBe(400);
  expect((await lrs.get("activities?activityId=a:b")).json.id).toBe("a:b");
  expect((await lrs.get(`agents?agent=${JSON.stringify(lrs.actor)}`)).json.mbox).toEqual([lrs.actor.mbox]);
  expect((await lrs.get("activities/state?stateId=s")).json.error).toContain("activityId");
});

test("a launch is its visitor's alone, and closes with its grant", async () => {
  const [course, another] = [await xapiCourse(), await xapiCourse()];
  const [mine, theirs] = [await launch(course), await launch(course)];
  await mine.put(mine.state({ stateId: "s" }), "mine");
  await mine.post("statements", mine.did("passed"));
  expect((await theirs.get(mine.state({ stateId: "s" }))).status).toBe(404);
  expect(await theirs.verbs()).toEqual([]);
  expect((await new Client(mine.site).get("statements")).status).toBe(401);
  expect((await mine.get(`${another.root}__stage__/lrs/statements`)).status).toBe(401);

  await course.owner.put(`/api/projects/${course.id}`, { visibility: "draft" });
  expect((await mine.get("statements")).status).toBe(404);
});

test("a launch is bounded, and what it holds survives a flood", async () => {
  const lrs = await launch(await xapiCourse());
  const many = Array.from({ length: 1000 }, () => lrs.did("experienced"));
  const statuses = [];
  for (const batch of [many, many, [lrs.did("passed")]]) statuses.push((await lrs.post("statements", batch)).status);
  for (const size of [2e6, 1e6, 1e6, 1e6, 1e6])
    statuses.push((await lrs.put(lrs.state({ stateId: randomUUID() }), "x".repeat(size))).status);
  expect(statuses).toEqual([200, 200, 413, 413, 204, 204, 413, 413]);
  expect((await lrs.get(lrs.state())).json).toHaveLength(2);
  expect((await lrs.post("statements", "[".repeat(100_000) + "]".repeat(100_000))).status).toBe(400);
});

test("a flood of large documents in one course costs another course's learner nothing", async () => {
  const [learner, flooded] = [await launch(await xapiCourse()), await xapiCourse()];
  await learner.post("statements", learner.did("passed"));
  for (let n = 0; n < 30; n++) {
    const other = await launch(flooded);
    expect((await other.put(other.state({ stateId: "a" }), "x".repeat(1e6))).status).toBe(204);
  }
  expect(await learner.verbs()).toEqual(["passed"]);
});

test("cmi5 has its launch data, one fetch, and the LMS's own statements", async () => {
  const files = { "cmi5.xml": cmi5('moveOn="Passed" masteryScore="0.8"', 'moveOn="Completed"'), "index.html": OK_PAGE };
  const course = await publish(site, { course: zip(files) });
  const first = await launch(course);
  const fetchToken = async () => (await first.post(`fetch/${first.fetchCode}`)).json;
  expect([await fetchToken(), await fetchToken()]).toMatchObject([
    { "auth-token": first.token },
    { "error-code": "1" },
  ]);

  const data = first.state({ stateId: "LMS.LaunchData" });
  expect((await first.get(data)).json).toMatchObject({
    launchMode: "Normal",
    moveOn: "Passed",
    masteryScore: 0.8,
    contextTemplate: { contextActivities: { grouping: [{ id: "https://example.com/au0" }] } },
  });
  expect((await first.put(data, {})).status).toBe(403);
  await first.post("statements", first.did("passed"));

  const second = await launch(course, { registration: first.registration, part: 1 });
  await second.post("statements", second.did("completed"));
  expect(await second.verbs()).toEqual(["launched", "passed", "abandoned", "launched", "completed", "satisfied"]);
});
