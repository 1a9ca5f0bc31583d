import { randomUUID } from "node:crypto";
import { PassThrough } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { readForm } from "~/content-host/lrs/form";
import { launchAt } from "~/content-host/lrs/launches";
import { LRS_LIMITS } from "~/content-host/lrs/limits";
import { KB, MB } from "~/platform/format";
import { verbOf } from "~/stage/xapi/statement";
import { launchInProcess } from "../support/lrs";
import { siteForEachTest } from "../support/site";

siteForEachTest({ TRUST_PROXY: "true" });

const STATE = "activities/state";

function seeded(seed) {
  let state = seed;
  const below = (limit) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
  return { below, pick: (list) => list[below(list.length)] };
}

test("a flood through the proxy, from all over one IPv6 network, costs a heavier learner nothing", async () => {
  const learner = await launchInProcess({ via: "127.0.0.1" });
  for (const id of ["a", "b"]) await learner.send("PUT", STATE, learner.state(id), "x".repeat(MB));
  for (let n = 0; n < 30; n++) {
    const other = await launchInProcess({ id: `${n}`, via: "127.0.0.1", from: `2001:db8:1:${n}::1` });
    expect((await other.send("PUT", STATE, other.state("a"), "x".repeat(MB))).status).toBe(204);
  }
  expect((await learner.send("GET", STATE, learner.state("a"))).text).toHaveLength(MB);
});

test("unfinished requests use up their own network's allowance, and give it back when they are dropped", async () => {
  const [hog, other] = [await launchInProcess(), await launchInProcess({ from: "192.0.2.2" })];
  const bodies = Array.from({ length: 100 }, () => new PassThrough());
  const outcomes = bodies.map((body) => hog.send("PUT", STATE, hog.state("a"), body).catch(() => "dropped"));
  for (const body of bodies) body.write(Buffer.alloc(MB));
  expect((await other.send("PUT", STATE, other.state("a"), "x".repeat(MB))).status).toBe(204);

  for (const body of bodies) body.destroy();
  const held = (await Promise.all(outcomes)).filter(({ status }) => status !== 429);
  expect(held.length * MB).toBeLessThan(LRS_LIMITS.trafficBytes);
  hog.socket.emit("close");
  expect((await hog.send("PUT", STATE, hog.state("a"), "x".repeat(MB))).status).toBe(204);
});

test("unread responses count towards the allowance, until they are read or their connection closes", async () => {
  const { ask, send, state, socket } = await launchInProcess();
  await send("PUT", STATE, state("a"), "x".repeat(MB));
  for (const release of [(answer) => answer.read(), () => socket.emit("close")]) {
    const answers = await Promise.all(Array.from({ length: 100 }, () => ask("GET", STATE, state("a"))));
    expect(answers.filter(({ status }) => status === 200).length * MB).toBeLessThan(LRS_LIMITS.trafficBytes);
    expect((await send("GET", "about")).status).toBe(429);
    answers.forEach(release);
    expect([(await send("GET", "about")).status, socket.listenerCount("close")]).toEqual([200, 0]);
  }
});

test("calls that arrive together run one to a turn of the event loop, and another network's does not wait", async () => {
  const [hog, other] = [await launchInProcess(), await launchInProcess({ from: "192.0.2.2" })];
  let done = 0;
  for (let n = 0; n < 100; n++) hog.send("GET", "about").then(() => done++);
  await other.send("GET", "about");
  expect(done).toBeLessThan(3);
  let turns = 0;
  for (; done < 100; turns++) await setImmediate();
  expect(turns).toBeGreaterThan(95);
});

test("a request is counted before it is checked", async () => {
  const { send, state } = await launchInProcess();
  const fields = Array.from({ length: 100_000 }, (_, n) => `${n}=`).join("&");
  const answers = [
    await send("POST", "statements", {}, Array(1001).fill(0)),
    await send("POST", "statements", {}, `[${"{},".repeat(300_000)}`),
    await send("POST", "statements", { method: "GET" }, fields),
    await send("POST", "statements", { method: "GET" }, `verb=${"x".repeat(17 * KB)}`),
    await send("GET", "statements", fields.slice(0, 2000)),
    await send("PUT", STATE, state("x".repeat(5 * KB))),
  ];
  expect(answers.map(({ status }) => status)).toEqual(answers.map(() => 413));
  const merge = async (name) => (await send("POST", STATE, state("a"), { [name]: "[{,".repeat(200_000) })).status;
  expect([await merge("a"), await merge("b")]).toEqual([204, 413]);
});

test("thousands of faulty context activities are one fault", async () => {
  const { send, did } = await launchInProcess();
  for (const parent of [Array(19_000).fill(0), [null], { id: "" }]) {
    const { text } = await send("POST", "statements", {}, did({ context: { contextActivities: { parent } } }));
    expect(text).toContain("The statement's context.contextActivities has an activity with no id.");
  }
});

test("queries and repeats parse no stored statement", async () => {
  const { send, did } = await launchInProcess();
  const context = { registration: "r", contextActivities: { parent: { id: "urn:parent" } } };
  const one = did({ id: randomUUID(), context, result: { success: true, response: '"statement":' } });
  await send("POST", "statements", {}, [one, did()]);
  const parse = vi.spyOn(JSON, "parse");
  const found = async (query) => (await send("GET", "statements", query)).text.includes(one.id);
  expect(await found({ activity: "urn:parent", related_activities: "true", registration: "r" })).toBe(true);
  expect(await found({ activity: "urn:par", related_activities: "true" })).toBe(false);
  expect(await found({ activity: "urn:parent" })).toBe(false);
  const reordered = { ...one, result: { response: '"statement":', success: true } };
  expect((await send("POST", "statements", {}, reordered)).status).toBe(200);
  expect(parse.mock.calls.filter(([text]) => text.includes('"stored"'))).toEqual([]);
});

test("a form's content and a verb's word are read as the plain ways would read them", () => {
  const { below, pick } = seeded(1);
  const textOf = (pieces) => Array.from({ length: below(12) }, () => pick(pieces)).join("");
  for (let n = 0; n < 2000; n++) {
    const form = `a=b&content=${textOf(["%", "%20", "%2B", "%c3%A9", "+", "=", "z", "%z", "&"])}`;
    expect(readForm(Buffer.from(form)).content.toString()).toBe(new URLSearchParams(form).get("content"));
    const id = textOf(["/", "#", ":", "a", "B"]);
    expect(verbOf({ verb: { id } })).toBe(id.replace(/\/$/, "").split(/[/#:]/).pop().toLowerCase());
  }
});

test.each([1, 2, 3, 4])("whatever is sent, answers and launches stay within their sizes (seed %i)", async (seed) => {
  const { below, pick } = seeded(seed);
  const { send, state, did, key } = await launchInProcess({ standard: seed % 2 ? "xapi" : "cmi5" });
  const text = () =>
    pick(["a", "a:", "/", '"', "\\", "\0", "é", "\ud800", "%", "[", "&a="]).repeat(pick([0, 1, 40, 9000]));
  const name = () =>
    pick(["id", "objectType", "toString", "__proto__", "account", "mbox", "contextActivities", "score"]);
  const value = (depth = 3) =>
    pick([
      text,
      () => pick([null, true, -0, 1e308]),
      () => (depth > 0 ? Array(pick([0, 1, 5])).fill(value(depth - 1)) : []),
      () => (depth > 0 ? { [name()]: value(depth - 1), [name()]: value(depth - 1) } : {}),
    ])();
  const statement = () => did({ [pick(["actor", "verb", "object", "result", "context", "stored", "more"])]: value() });
  const requests = [
    () => ["POST", "statements", {}, Array.from({ length: 1 + below(2) }, statement)],
    () => ["POST", "statements", {}, JSON.stringify(statement()).slice(below(3), -below(3) || undefined)],
    () => [
      "GET",
      "statements",
      { [pick(["agent", "verb", "activity", "limit", "since", "after"])]: JSON.stringify(value(1)) },
    ],
    () => [pick(["PUT", "POST", "GET", "DELETE"]), STATE, state(pick(["a", "b", text()])), value()],
    () => ["POST", pick(["statements", STATE, "agents", "session"]), { method: pick(["GET", "PUT"]) }, text()],
    () => ["GET", pick(["log", "activities", "agents"]), { activityId: text(), agent: JSON.stringify(value(1)) }],
  ];

  const statuses = new Set();
  for (let n = 0; n < 400; n++) {
    const answer = await send(...pick(requests)());
    statuses.add(answer.status);
    expect(answer.text.length).toBeLessThan(1.5 * LRS_LIMITS.launchBytes);
    expect(launchAt(key).bytes).toBeLessThan(3 * LRS_LIMITS.launchBytes);
  }
  expect([...statuses]).toEqual(expect.arrayContaining([200, 204, 400, 413]));
  for (const resource of ["log", "statements"]) expect(JSON.parse((await send("GET", resource)).text)).toBeTruthy();
});
