import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { plainCourse } from "../support/packages";
import { Client, command, publish, start } from "../support/server";

const OLD = "scheduled-2020-01-01T03-00-00-000Z.zip";
const SETTINGS = { site_name: "Folio", upload_limit_mb: "100", quota_mb: "2048" };
const DAILY = { ...SETTINGS, backup_schedule: "daily", backups_kept: "1" };

const backupsOf = ({ dataDir }) => readdirSync(join(dataDir, "backups"));
const isCopying = ({ dataDir }) => existsSync(join(dataDir, "snapshot.partial"));
const isZipping = (site) => backupsOf(site).some((name) => name.endsWith(".partial"));
const isReadingBack = ({ dataDir }) => existsSync(join(dataDir, "snapshot.partial/backup.json"));
const isNamed = (site) => backupsOf(site).some((name) => name !== OLD && name.endsWith(".zip"));

/** A moment that was missed must not leave the test waiting. */
async function reach(site, moment) {
  while (!moment(site) && !isNamed(site)) await sleep(1);
}

async function siteWithOldBackup() {
  const site = await start();
  const admin = await Client.admin(site);
  const files = Array.from({ length: 60 }, (_, n) => [`${n}.bin`, randomBytes(100_000)]);
  await publish(site, { course: plainCourse(Object.fromEntries(files)) });
  mkdirSync(join(site.dataDir, "backups"));
  writeFileSync(join(site.dataDir, "backups", OLD), "");
  return { site, admin };
}

async function finished(admin) {
  await expect.poll(async () => (await admin.get("/admin/backups")).text, { timeout: 40_000 }).toContain("Back up now");
  expect((await admin.get("/admin")).text).not.toContain("A backup failed");
}

test.each([
  ["SIGKILL", "copying the database", isCopying],
  ["SIGKILL", "writing the zip", isZipping],
  ["SIGKILL", "reading it back", isReadingBack],
  ["SIGKILL", "finishing", isNamed],
  ["SIGTERM", "writing the zip", isZipping],
])("after a %s while %s, there is one new backup that restores, and nothing else", async (signal, _doing, moment) => {
  const { site, admin } = await siteWithOldBackup();
  await admin.submit("/admin/settings", DAILY);
  await reach(site, moment);
  await site.stop(signal);
  const survivors = backupsOf(site).filter((name) => name.endsWith(".zip"));
  expect(survivors).not.toEqual([]);

  await start(site.env);
  await finished(admin);
  const [name, ...others] = backupsOf(site);
  expect([name, others, isCopying(site)]).toEqual([survivors.find((one) => one !== OLD) ?? name, [], false]);
  const folders = { DATA_DIR: join(site.dataDir, "../b/data"), UPLOADS_DIR: join(site.dataDir, "../b/uploads") };
  expect((await command(folders, "restore", join(site.dataDir, "backups", name))).text).toMatch(/^Verified/);
});

test("a backup that an admin asked for is made after a kill, once", async () => {
  const { site, admin } = await siteWithOldBackup();
  await admin.submit("/admin/backups", { intent: "start" });
  await reach(site, isZipping);
  await site.stop("SIGKILL");
  await start(site.env);
  await finished(admin);
  expect(backupsOf(site).sort()).toEqual([expect.stringMatching(/^coursefolio-.*Z\.zip$/), OLD]);
});

test("what a killed backup left is removed at the next start, even with the schedule off", async () => {
  const { site } = await siteWithOldBackup();
  await site.stop();
  for (const path of [`backups/${OLD}.partial`, "snapshot.partial"]) writeFileSync(join(site.dataDir, path), "half");
  await start(site.env);
  expect([backupsOf(site), isCopying(site)]).toEqual([[OLD], false]);
});
