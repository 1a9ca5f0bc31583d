import { createWriteStream, existsSync } from "node:fs";
import { mkdir, rename, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { config } from "../config.server";
import { DATABASE_FILE, databasePath, readOnly } from "../database.server";
import { tryLock } from "../locks.server";
import { backupPath } from "../migrations.server";
import { Refusal } from "../refusal";
import { pathOf, removePath } from "../store/disk.server";
import { flush } from "../store/flushing.server";
import type { Key } from "../store/keys.server";
import { packageKeys } from "../store/keys.server";
import { store } from "../store/store.server";
import { writeZip, type ZipSource } from "../zip/writing.server";
import { BACKUP_FORMAT, foldersOwnedBy, SUMMARY_FILE } from "./contents.server";
import { PREFIXES, removeUnfinishedBackups, scratchFolder } from "./folder.server";
import { recordBackup } from "./record.server";
import { interruptedRestore } from "./swap.server";
import { verifyBackup } from "./verification.server";

export interface BackupResult {
  path: string;
  bytes: number;
  /** Uploads that the database lists but the disk no longer has. */
  missing: string[];
}

interface BackupOptions {
  allowIncomplete?: boolean;
  /** Names a backup that has no destination. */
  kind?: "manual" | "scheduled";
}

export class BackupBusyRefusal extends Refusal {}

/**
 * Safe while the site runs. The database is snapshotted first, stored files never change, and the server puts off
 * removing any while the backup lock is held. So the archive has exactly the files of the snapshot's rows.
 * It gets its name only once it has been read back.
 */
export async function backUp(
  destination?: string,
  { allowIncomplete = false, kind = "manual" }: BackupOptions = {},
): Promise<BackupResult> {
  const { dataDir, uploadsDir } = config();
  const restore = interruptedRestore();
  if (restore && restore !== "leftovers")
    throw new Refusal("A restore has not finished, so there is no whole site to back up. Run “coursefolio doctor”.");
  if (!existsSync(databasePath()))
    throw new Refusal(`There is no database in ${dataDir}. Set DATA_DIR to the site's data folder.`);
  const unlock = tryLock("backup", 2000);
  if (!unlock) throw new BackupBusyRefusal("Another backup is running, or a restore is. Wait for it to finish.");

  const snapshot = join(scratchFolder(), DATABASE_FILE);
  try {
    if (destination && existsSync(destination)) throw new Refusal(`${destination} already exists. Name another file.`);
    const createdAt = new Date();
    const dated = destination ?? backupPath(PREFIXES[kind], ".zip", createdAt);
    await removeUnfinishedBackups();
    await mkdir(scratchFolder(), { mode: 0o700 });
    readOnly(databasePath(), (live) => live.prepare("vacuum into ?").run(snapshot));
    const folders = readOnly(snapshot, foldersOwnedBy);

    const sources = new Map([
      [`data/${DATABASE_FILE}`, snapshot],
      ["data/secret", join(dataDir, "secret")],
    ]);
    const missing: Key[] = [];
    for (const folder of folders) {
      const keys = await filesUnder(folder);
      if (keys.length === 0) missing.push(folder);
      for (const key of keys) sources.set(`uploads/${key}`, pathOf(key));
    }
    // A site that has lost a few uploads still needs its nightly backup. One that seems to have lost all is misconfigured.
    if (missing.length > 0 && missing.length === folders.length && !allowIncomplete) {
      throw new Refusal(
        `${uploadsDir} holds none of the site's uploads, so no backup was made. Check UPLOADS_DIR, or run “coursefolio backup --allow-incomplete” to back up the database alone.`,
      );
    }
    const path = destination ?? (missing.length > 0 ? dated.replace(/\.zip$/, "-incomplete.zip") : dated);
    await writeVerified(sources, createdAt, path);
    // A drop folder may be writable and not readable, and then cannot be flushed.
    await flush(dirname(path)).catch(() => {});
    if (missing.length === 0) recordBackup(createdAt);
    return { path, bytes: (await stat(path)).size, missing };
  } finally {
    await removePath(scratchFolder()).finally(unlock);
  }
}

async function writeVerified(sources: Map<string, string>, createdAt: Date, path: string): Promise<void> {
  const partial = `${path}.partial`;
  try {
    await writeArchive(sources, createdAt, partial);
    // The database is unpacked over its snapshot, so that reading back takes no more room.
    await verifyBackup(partial, scratchFolder());
    await rename(partial, path);
  } finally {
    await removePath(partial);
  }
}

/** Compressed copies are left out: they are made again on demand. */
async function filesUnder(folder: Key): Promise<Key[]> {
  if (!existsSync(pathOf(folder))) return [];
  return (await store.list(folder)).filter((key) => !key.startsWith(`${packageKeys(folder).compressed}/`));
}

async function writeArchive(sources: Map<string, string>, createdAt: Date, path: string): Promise<void> {
  let bytes = 0;
  for (const source of sources.values()) bytes += (await stat(source)).size;
  const summary = JSON.stringify({ format: BACKUP_FORMAT, createdAt, entries: sources.size, bytes });
  const entries = [...sources].map(([name, source]): [string, ZipSource] => [name, { path: source }]);
  await writeZip(
    [...entries, [SUMMARY_FILE, { text: () => summary }]],
    createWriteStream(path, { mode: 0o600, flush: true }),
    0o600,
  );
}
