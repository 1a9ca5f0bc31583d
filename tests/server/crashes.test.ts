import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, watch } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { freePorts } from "../../scripts/support/site";
import { expectNoLeftovers, killDuring, POINTS } from "../support/crashes";
import { oldestData } from "../support/old-data";
import { plainCourse } from "../support/packages";
import { Client, raw, rootOf, start } from "../support/server";
import { zip } from "../support/zip";

const FILES = Array.from({ length: 60 }, (_, n) => `f/${n}.txt`);
const course = (version) => plainCourse(Object.fromEntries(FILES.map((name) => [name, version])));

const archive = zip({
  "coursefolio.json": JSON.stringify({
    format: "coursefolio-data",
    version: 1,
    profile: { fields: {} },
    projects: ["A", "B"].map((title) => ({ fields: { title }, course: { path: "c.zip" } })),
  }),
  "c.zip": course("new"),
});

/** Each has the state before it, the act, and the state after it. A state is the version that each project plays. */
const ACTS = {
  upload: [[null], (owner, id) => owner.uploadCourse(id, course("new")), ["new"]],
  replacement: [["old"], (owner, id) => owner.uploadCourse(id, course("new")), ["new"]],
  deletion: [["old"], (owner, id) => owner.delete(`/api/projects/${id}`), []],
  import: [
    [],
    (owner) => owner.submit("/api/profile/import", { archive: new File([archive], "a.zip") }),
    ["new", "new"],
  ],
};

async function ready(site, before) {
  const owner = await Client.member(site);
  const id = before.length > 0 && (await owner.createProject());
  if (before[0]) await owner.uploadCourse(id, course(before[0]));
  return { owner, id };
}

async function stateOf({ owner }) {
  const { projects } = (await owner.get("/api/profile")).json;
  const versionOf = async (project) =>
    [...new Set(await Promise.all(FILES.map(async (name) => (await raw(rootOf(project) + name)).text)))].join();
  return Promise.all(projects.map((project) => project.course && versionOf(project)));
}

test("a kill at any moment leaves each act whole or undone, and nothing behind", {
  timeout: POINTS * 60_000,
}, async () => {
  const acts = Object.entries(ACTS).map(([name, [before, act, after]]) => [
    name,
    { before, after, ready: (site) => ready(site, before), act: ({ owner, id }) => act(owner, id), state: stateOf },
  ]);
  await killDuring(await start(), Object.fromEntries(acts));
});

test("a kill during a migration loses nothing", { timeout: POINTS * 60_000 }, async () => {
  for (let point = 0; point < POINTS; point++) {
    const { DATA_DIR, database } = oldestData();
    database
      .exec(`with recursive n(i) as (select 1 union all select i + 1 from n where i < 300)
      insert into projects (id, owner_id, title, created_at, updated_at) select 'p' || i, 'u', 'From long ago', 0, 0 from n`)
      .close();
    const env = {
      DATA_DIR,
      UPLOADS_DIR: join(DATA_DIR, "../uploads"),
      HOST: "127.0.0.1",
      ...Object.fromEntries((await freePorts(2)).map((port, index) => [index ? "CONTENT_PORT" : "PORT", String(port)])),
    };
    const server = spawn(process.execPath, ["bin/coursefolio.js", "serve"], { env });
    const watcher = watch(DATA_DIR);
    while (!existsSync(join(DATA_DIR, "backups"))) await once(watcher, "change");
    watcher.close();
    await sleep(150 * (point / POINTS) ** 2);
    server.kill("SIGKILL");
    await once(server, "close");

    const site = await start(env);
    expect((await new Client(site).get("/search?q=long")).text).toContain("301 projects");
    expect(readdirSync(join(DATA_DIR, "backups")).filter((name) => name.includes("partial"))).toEqual([]);
    expectNoLeftovers(site);
    await site.stop();
  }
});
