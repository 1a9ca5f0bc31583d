import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { doctor } from "~/cli/doctor";
import { countMembers } from "~/domain/accounts/members.server";
import { backUp } from "~/platform/backups/backup.server";
import { missingFolders } from "~/platform/backups/contents.server";
import { lastBackupAt } from "~/platform/backups/record.server";
import { restore } from "~/platform/backups/restore.server";
import { readConfig, setConfig } from "~/platform/config.server";
import { db } from "~/platform/database.server";
import { openSite, withDatabase } from "~/site.server";
import { newMember } from "../support/domain";

/** Nothing is cleaned up after a rename that fails, so it leaves what a kill at that moment would. */
const renames = vi.hoisted(() => ({ left: Number.POSITIVE_INFINITY }));
vi.mock("node:fs/promises", async (original) => {
  const real = await original();
  const rename = (...paths) => (renames.left-- > 0 ? real.rename(...paths) : Promise.reject(new Error("Stopped")));
  return { ...real, rename };
});

const RELEASED = "tests/fixtures/released/ff77b58/backup.zip";
const [PLAIN, FORCE] = [false, true].map((replace) => ({ replace, allowIncomplete: false }));
let home = "";

function folders(name, uploads = "uploads") {
  const settings = readConfig({ DATA_DIR: join(home, name, "data"), UPLOADS_DIR: join(home, name, uploads) });
  setConfig(settings);
  return settings;
}

async function onSite(settings, look = () => ({ members: countMembers(), missing: missingFolders(db().$client) })) {
  try {
    const site = await openSite(settings);
    return await Promise.resolve().then(look).finally(site.close);
  } finally {
    setConfig(settings);
  }
}

async function doctorsCode() {
  await doctor();
  const code = process.exitCode ?? 0;
  process.exitCode = 0;
  return code;
}

async function restoreUntil(count, options) {
  renames.left = count;
  const isDone = await restore(RELEASED, options).then(
    Boolean,
    (error) => expect(error.message).toBe("Stopped") && false,
  );
  renames.left = Number.POSITIVE_INFINITY;
  return isDone;
}

beforeEach(() => {
  vi.spyOn(console, "log").mockImplementation(() => {});
  home = mkdtempSync(join(tmpdir(), "coursefolio-"));
});

afterEach(() => {
  setConfig(undefined);
  rmSync(home, { recursive: true });
});

test("a restore that stops at any rename is finished by the next start, and the old site is kept", async () => {
  let count = 1;
  for (; ; count++) {
    const settings = folders(`${count}`);
    await onSite(settings, () => newMember("earlier"));
    if (await restoreUntil(count, FORCE)) break;
    expect([await doctorsCode(), existsSync(join(settings.dataDir, "restore-journal.json"))]).toEqual([1, true]);
    await expect(backUp()).rejects.toThrow(/restore has not finished/);

    const { members, missing } = await onSite(settings);
    expect([members > 1, missing, await doctorsCode()]).toEqual([true, [], 0]);
    const aside = readdirSync(settings.dataDir).find((name) => name.startsWith("replaced-"));
    expect(readdirSync(join(settings.dataDir, aside))).toEqual(expect.arrayContaining(["coursefolio.db", "secret"]));
  }
  expect(count).toBeGreaterThan(8);
}, 120_000);

test("an interrupted restore is not finished with another uploads folder, and a command finishes it", async () => {
  folders("a");
  await restoreUntil(2, PLAIN);
  await expect(onSite(folders("a", "elsewhere"))).rejects.toThrow(/Set UPLOADS_DIR to/);
  folders("a");
  expect(await withDatabase(async () => countMembers())).toBeGreaterThan(1);
  expect(lastBackupAt()).toBeInstanceOf(Date);
});

test.each([
  ["while unpacking into empty folders", []],
  ["with no journal, after moving the secret", ["secret"]],
  ["with no journal, after moving the database", ["secret", "coursefolio.db"]],
])("a restore that stopped %s keeps the site from starting until one succeeds", async (_when, moved) => {
  const settings = folders("a");
  if (moved.length > 0) await onSite(settings);
  mkdirSync(join(settings.dataDir, ".restoring"), { recursive: true });
  for (const name of moved) renameSync(join(settings.dataDir, name), join(home, name));
  writeFileSync(join(home, "bad.zip"), "Not a zip");
  await expect(restore(join(home, "bad.zip"), FORCE)).rejects.toThrow(/damaged/);

  await expect(onSite(settings)).rejects.toThrow(/restore was interrupted/);
  expect(await doctorsCode()).toBe(1);
  await restore(RELEASED, FORCE);
  expect((await onSite(settings)).members).toBeGreaterThan(1);
});

test("a backup without its uploads is never the last backup, and is made and restored only on request", async () => {
  folders("a");
  await restore(RELEASED, PLAIN);
  const [last, path] = [lastBackupAt(), join(home, "site.zip")];
  folders("a", "wrong");
  await expect(backUp(path)).rejects.toThrow(/none of the site's uploads/);
  const { missing } = await backUp(path, { allowIncomplete: true });
  expect(lastBackupAt()).toEqual(last);

  const settings = folders("b");
  await expect(restore(path, PLAIN)).rejects.toThrow(/backup is incomplete/);
  expect(readdirSync(settings.uploadsDir)).toEqual([]);
  expect(await restore(path, { ...PLAIN, allowIncomplete: true })).toEqual({ movedTo: [], missing });
  expect(lastBackupAt()).toBeNull();
});
