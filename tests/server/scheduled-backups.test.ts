import { randomBytes } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { followBackupSchedule } from "~/domain/admin/backup-schedule.server";
import { backupStatus, deleteBackup, requestBackup } from "~/domain/admin/backups.server";
import { retryFailedJobs } from "~/domain/admin/failed-jobs.server";
import { runJobs } from "~/jobs/runner.server";
import { backUp } from "~/platform/backups/backup.server";
import { storedBackups } from "~/platform/backups/folder.server";
import { restore } from "~/platform/backups/restore.server";
import { verifyBackup } from "~/platform/backups/verification.server";
import { config, readConfig, setConfig } from "~/platform/config.server";
import { DAY, MB } from "~/platform/format";
import { tryLock } from "~/platform/locks.server";
import { changeSettings, newAdmin, queuedJobs, refusalOf, stopClock } from "../support/domain";
import { plainCourse } from "../support/packages";
import { command } from "../support/server";
import { siteForEachTest } from "../support/site";
import { smallDisk } from "../support/small-disk";
import { publish } from "../support/uploads";

const site = siteForEachTest();
const folder = () => join(site.dataDir, "backups");
const names = () => fs.readdirSync(folder()).sort();
const problems = () => backupStatus().problems.map(({ title, cause }) => `${title} ${cause}`);
const dated = (prefix, day, ending = ".zip") => `${prefix}-2020-01-0${day}T03-00-00-000Z${ending}`;
const NEW = expect.stringMatching(/^scheduled-(?!2020).*Z\.zip$/);

function plant(...planted) {
  fs.mkdirSync(folder(), { recursive: true });
  for (const name of planted) fs.writeFileSync(join(folder(), name), "");
}

async function schedule(kept = 2) {
  const admin = newAdmin();
  changeSettings(admin, { backup_schedule: "daily", backups_kept: kept });
  await runJobs();
  return admin;
}

test("nothing is backed up until an admin schedules it", async () => {
  await runJobs();
  expect([storedBackups(), backupStatus().nextAt]).toEqual([[], null]);
});

test("the latest scheduled backups are kept, and no other file is deleted", async () => {
  const others = [dated("before-migration", 1, ".db"), dated("coursefolio", 1), "mine.zip", "mine.zip.partial"];
  plant(...others, ...[1, 2, 3].map((day) => dated("scheduled", day)));
  await schedule();
  expect(names()).toEqual([...others, dated("scheduled", 3), NEW]);
  expect(backupStatus()).toMatchObject({ lastAt: storedBackups()[0].createdAt, isRunning: false, problems: [] });
});

test("a backup is named for the time that is recorded for it, however slow the disk", async () => {
  const advance = stopClock();
  const { dataDir, ...rest } = config();
  setConfig({
    ...rest,
    get dataDir() {
      advance(2000);
      return dataDir;
    },
  });
  await backUp();
  expect(backupStatus().lastAt).toEqual(storedBackups()[0].createdAt);
});

test("a restart makes a backup that was missed, and not one that was made and then moved away", async () => {
  await schedule();
  fs.rmSync(folder(), { recursive: true });
  await site.restart();
  await runJobs();
  expect(storedBackups()).toEqual([]);

  for (const time of [Date.now() - 3 * DAY, Date.now() + 400 * DAY]) {
    fs.writeFileSync(join(site.dataDir, "last-scheduled-backup"), new Date(time).toISOString());
    await site.restart();
    await runJobs();
    expect(names()).toEqual([NEW]);
  }
});

test.each([
  ["daily", "2020-01-09T03:00:00Z"],
  ["weekly", "2020-01-12T03:00:00Z"],
])("a %s backup that was made on a Wednesday is next due at %s", (backup_schedule, next) => {
  const advance = stopClock();
  vi.setSystemTime("2020-01-08T12:00:00Z");
  fs.writeFileSync(join(site.dataDir, "last-scheduled-backup"), new Date().toISOString());
  changeSettings(newAdmin(), { backup_schedule });
  expect(backupStatus().nextAt).toEqual(new Date(next));
  const queuedAfter = (ms) => {
    advance(ms);
    followBackupSchedule();
    return queuedJobs().length;
  };
  expect([queuedAfter(Date.parse(next) - Date.now() - 1), queuedAfter(1), queuedAfter(1)]).toEqual([0, 1, 1]);
});

test("a backup that fails deletes nothing and warns, until one succeeds", async () => {
  await publish();
  plant(dated("scheduled", 1), dated("scheduled", 2));
  const [packages, aside] = [join(site.uploadsDir, "packages"), join(site.home, "aside")];
  fs.renameSync(packages, aside);
  const admin = await schedule(1);
  expect(problems()).toEqual([expect.stringMatching(/^A backup failed.*none of the site's uploads/)]);
  expect([names().length, backupStatus().lastAt]).toEqual([2, null]);

  fs.renameSync(aside, packages);
  requestBackup(admin);
  await runJobs();
  expect([names(), problems()]).toEqual([[NEW], []]);
});

test("an incomplete backup warns, and does not push out the last whole one", async () => {
  await publish();
  await publish();
  const packages = join(site.uploadsDir, "packages");
  fs.rmSync(join(packages, fs.readdirSync(packages)[0]), { recursive: true });
  plant(dated("scheduled", 1), dated("scheduled", 2), dated("scheduled", 3, "-incomplete.zip"));
  await schedule(1);
  expect(names()).toEqual([dated("scheduled", 2), expect.stringMatching(/^scheduled-(?!2020).*-incomplete\.zip$/)]);
  expect([backupStatus().lastAt, problems()]).toEqual([null, [expect.stringMatching(/incomplete/)]]);
});

test("it waits for a backup that is running, without failing, and turning it off cancels it", async () => {
  const unlock = tryLock("backup");
  const admin = await schedule();
  expect(queuedJobs()).toMatchObject([{ kind: "scheduled-backup", failures: 0 }]);
  changeSettings(admin, { backup_schedule: "off" });
  unlock();
  expect([queuedJobs(), storedBackups()]).toEqual([[], []]);
});

test("one that would fill the disk is not started", async ({ skip }) => {
  const disk = smallDisk() ?? skip("A small disk cannot be mounted here.");
  fs.symlinkSync(disk, folder());
  const admin = await schedule();
  await publish({ course: plainCourse({ "film.bin": randomBytes(5 * MB) }) });
  expect(problems()).toEqual([expect.stringMatching(/too full for the next backup.*needs about/)]);
  expect((await refusalOf(() => requestBackup(admin))).message).toMatch(/^No backup was started/);

  await deleteBackup(admin, names()[0]);
  fs.rmSync(join(site.dataDir, "last-scheduled-backup"));
  followBackupSchedule();
  await runJobs();
  expect([names(), problems()]).toEqual([[], [expect.stringMatching(/^A backup failed.*needs about/)]]);

  fs.rmSync(folder());
  retryFailedJobs(admin);
  await runJobs();
  expect(names()).toEqual([NEW]);
});

test("two presses make one backup, and the site that is restored from it makes no other", async () => {
  const admin = newAdmin();
  expect([requestBackup(admin), requestBackup(admin)]).toEqual([true, false]);
  await runJobs();
  expect(storedBackups()).toMatchObject([{ kind: "manual" }]);

  const elsewhere = { DATA_DIR: join(site.home, "b/data"), UPLOADS_DIR: join(site.home, "b/uploads") };
  setConfig(readConfig(elsewhere));
  await restore(join(folder(), names()[0]), { replace: false, allowIncomplete: false });
  await site.restart(elsewhere);
  await runJobs();
  expect([storedBackups(), queuedJobs()]).toEqual([[], []]);
});

test("only a listed backup can be deleted", async () => {
  const admin = newAdmin();
  plant(dated("coursefolio", 1), "mine.zip");
  for (const name of ["../secret", "mine.zip", ""]) await refusalOf(() => deleteBackup(admin, name));
  await deleteBackup(admin, dated("coursefolio", 1));
  expect([names(), fs.existsSync(join(site.dataDir, "secret"))]).toEqual([["mine.zip"], true]);
});

test("reading a backup back finds one changed bit in an upload", async () => {
  const film = randomBytes(MB);
  await publish({ course: plainCourse({ "film.bin": film }) });
  const { path } = await backUp();
  const bytes = fs.readFileSync(path);
  bytes[bytes.lastIndexOf(film.subarray(-32))] ^= 1;
  fs.writeFileSync(path, bytes);
  await expect(verifyBackup(path, join(site.home, "scratch"))).rejects.toThrow(/damaged when it was read back/);
});

test("deleting the last backup takes its date off the dashboard", async () => {
  plant(dated("coursefolio", 1));
  const admin = await schedule();
  for (const left of [new Date("2020-01-01T03:00Z"), null]) {
    await deleteBackup(admin, storedBackups()[0].name);
    expect(backupStatus().lastAt).toEqual(left);
  }
});

test("deleting a backup takes its date off when an earlier release recorded it a moment late", async () => {
  plant(dated("coursefolio", 1));
  fs.writeFileSync(join(site.dataDir, "last-backup"), "2020-01-01T03:00:00.004Z\n");
  await deleteBackup(newAdmin(), dated("coursefolio", 1));
  expect(backupStatus().lastAt).toBeNull();
});

test("a backups folder whose disk is gone is named on the dashboard, and by doctor", async () => {
  fs.rmSync(folder(), { recursive: true, force: true });
  fs.symlinkSync(join(site.home, "unmounted"), folder());
  await schedule();
  expect(problems()).toEqual([expect.stringContaining("Check that its disk is mounted")]);
  expect(await command(site.env, "doctor")).toEqual({ code: 1, text: expect.stringContaining("A backup has failed") });
});
