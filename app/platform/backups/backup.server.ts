import { createWriteStream, existsSync } from "node:fs";
import { rename, stat } from "node:fs/promises";
import { join } from "node:path";
import { config } from "../config.server";
import { DATABASE_FILE, databasePath, readOnly } from "../database.server";
import { tryLock } from "../locks.server";
import { backupPath } from "../migrations.server";
import { Refusal } from "../refusal";
import { pathOf, removePath } from "../store/disk.server";
import type { Key } from "../store/keys.server";
import { packageKeys } from "../store/keys.server";
import { store } from "../store/store.server";
import { writeZip, type ZipSource } from "../zip/writing.server";
import { BACKUP_FORMAT, foldersOwnedBy, missingFolders, SUMMARY_FILE } from "./contents.server";
import { recordBackup } from "./record.server";

export interface BackupResult {
  path: string;
  bytes: number;
  /** Uploads that the database lists but the disk no longer has. */
  missing: string[];
}

/**
 * Safe while the site runs. The database is snapshotted first, stored files never change, and the server puts off
 * removing any while the backup lock is held. So the archive has exactly the files of the snapshot's rows.
 */
export async function backUp(destination?: string): Promise<BackupResult> {
  const { dataDir } = config();
  if (!existsSync(databasePath()))
    throw new Refusal(`There is no database in ${dataDir}. Set DATA_DIR to the site's data folder.`);
  const unlock = tryLock("backup", 2000);
  if (!unlock) throw new Refusal("Another backup is running. Wait for it to finish.");

  const path = destination ?? backupPath("coursefolio", ".zip");
  const [snapshot, partial] = [join(dataDir, "snapshot.partial"), `${path}.partial`];
  try {
    if (existsSync(path)) throw new Refusal(`${path} already exists. Name another file.`);
    const createdAt = new Date();
    await removePath(snapshot);
    readOnly(databasePath(), (live) => live.prepare("vacuum into ?").run(snapshot));
    const [folders, missing] = readOnly(snapshot, (copy) => [foldersOwnedBy(copy), missingFolders(copy)] as const);

    const sources = new Map([
      [`data/${DATABASE_FILE}`, snapshot],
      ["data/secret", join(dataDir, "secret")],
    ]);
    for (const folder of folders.filter((one) => !missing.includes(one))) {
      for (const key of await filesUnder(folder)) sources.set(`uploads/${key}`, pathOf(key));
    }
    await writeArchive(sources, createdAt, partial);
    await rename(partial, path);
    recordBackup(createdAt);
    return { path, bytes: (await stat(path)).size, missing };
  } finally {
    await Promise.all([snapshot, partial].map(removePath));
    unlock();
  }
}

/** Compressed copies are left out: they are made again on demand. */
async function filesUnder(folder: Key): Promise<Key[]> {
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
