import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { mayEmail } from "~/domain/accounts/email-limits.server";
import { filesOfPackage } from "~/domain/courses/storage.server";
import { readSearchQuery } from "~/domain/search/query";
import { searchWithFilters } from "~/domain/search/searching.server";
import { count, countsOf } from "~/domain/sharing/counting.server";
import { createShareLink } from "~/domain/sharing/links.server";
import { readConfig, setConfig } from "~/platform/config.server";
import { db, writeCount } from "~/platform/database.server";
import { isLocked } from "~/platform/locks.server";
import { sign } from "~/platform/secret.server";
import { openSite, withDatabase } from "~/site.server";
import { newMember, newProject, queuedJobs, VISITOR } from "../support/domain";
import { mailForFile } from "../support/mail";
import { oldestData } from "../support/old-data";
import { siteForEachTest } from "../support/site";
import { opens, publish } from "../support/uploads";

const site = siteForEachTest((await mailForFile()).settings);
const openAnother = (name = "other") =>
  site.restart({ DATA_DIR: join(site.home, name, "data"), UPLOADS_DIR: join(site.home, name, "uploads") });

test("a site does not answer a search from the cache of the one before", async () => {
  const publishAndSearch = async (title) => {
    await openAnother(title);
    await newProject(newMember("maya"), { title });
    const { projects } = searchWithFilters(VISITOR, readSearchQuery(new URLSearchParams())).results;
    return { titles: projects.map((project) => project.title), writes: writeCount() };
  };
  const { writes } = await publishAndSearch("First");
  // With as many writes on each site, the cache cannot tell for itself that it is stale.
  expect(await publishAndSearch("Other")).toEqual({ titles: ["Other"], writes });
});

test("a course's grant and list of files stay with their own site", async () => {
  const { course } = await publish();
  expect([opens(course.launchUrl), (await filesOfPackage(course.id)).all.length]).toEqual([true, 2]);
  await openAnother();
  expect(opens(course.launchUrl)).toBe(false);
  await expect(filesOfPackage(course.id)).rejects.toThrow(/ENOENT/);
  await site.restart();
  expect(opens(course.launchUrl)).toBe(true);
});

test("counts that wait in memory are written as the site closes, and only once", async () => {
  const owner = newMember();
  const link = createShareLink(owner, { label: "Acme", note: "", project_ids: [], expires_at: null });
  count(link, "", "opened");
  await openAnother();
  expect(countsOf(link)).toEqual([]);
  await site.restart();
  expect(countsOf(link)).toMatchObject([{ event: "opened", count: 1 }]);
});

test("rate limits start afresh", async () => {
  const tryFourTimes = () => Promise.all([1, 2, 3, 4].map(() => mayEmail("reset", "someone")));
  expect(await tryFourTimes()).toEqual([true, true, true, false]);
  await openAnother();
  expect(await tryFourTimes()).toEqual([true, true, true, false]);
});

test("each site signs with its own secret, and keeps it", async () => {
  const first = sign("test", "text");
  await openAnother();
  expect(sign("test", "text")).not.toBe(first);
  await site.restart();
  expect(sign("test", "text")).toBe(first);
});

test("closing a site releases its lock and its database", async () => {
  expect(isLocked("server")).toBe(true);
  await site.open.close();
  setConfig(readConfig(site.env));
  expect(isLocked("server")).toBe(false);
  expect(db).toThrow("No site is open");
  site.open = await openSite();
});

test("a second site is refused while one is open, and the first carries on", async () => {
  await expect(openSite(readConfig({ DATA_DIR: join(site.home, "other-data") }))).rejects.toThrow("already open");
  expect(opens((await publish()).course.launchUrl)).toBe(true);
  expect(readdirSync(site.home).sort()).toEqual(["data", "uploads"]);
});

test("a site that fails to open can be opened once it is put right", async () => {
  const secret = join(site.dataDir, "secret");
  writeFileSync(secret, "short");
  await expect(site.restart()).rejects.toThrow("too short");
  writeFileSync(secret, "long enough ".repeat(4));
  site.open = await openSite(readConfig(site.env));
  expect(isLocked("server")).toBe(true);
});

test("the loose folders of a database from before the jobs table become removal jobs", async () => {
  const { DATA_DIR, database } = oldestData(8);
  database.exec("insert into loose_folders (shelf, id) values ('files', 'one'), ('packages', 'two')").close();
  for (const folder of ["files/one", "packages/two", "packages/unlisted"]) mkdirSync(join(site.uploadsDir, folder));
  await site.open.close();

  setConfig(readConfig({ ...site.env, DATA_DIR }));
  expect(await withDatabase(async () => queuedJobs())).toMatchObject([
    { kind: "remove-upload", payload: { area: "files", id: "one" } },
    { kind: "remove-upload", payload: { area: "packages", id: "two" } },
  ]);
  site.open = await openSite();
  expect(["files", "packages"].map((area) => readdirSync(join(site.uploadsDir, area)))).toEqual([[], ["unlisted"]]);
});
