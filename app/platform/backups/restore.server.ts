import { existsSync, readdirSync, statSync } from "node:fs";
import { mkdir, readdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { config } from "../config.server";
import { DATABASE_FILE, databasePath, readOnly } from "../database.server";
import { formatList, timeStamp } from "../format";
import { lockData, tryLock } from "../locks.server";
import { schemaState } from "../migrations.server";
import { Refusal } from "../refusal";
import { pathOf, removePath } from "../store/disk.server";
import { flush, flushFolder } from "../store/flushing.server";
import { AREAS, type Key } from "../store/keys.server";
import { LAST_BACKUP_FILE } from "./record.server";
import { finishRestoreOrRefuse, interruptedRestore, type Staging, stagingFolders, swapIn } from "./swap.server";
import { InvalidBackupError, isSystemError, NEWER_BACKUP, type OpenBackup, withBackup } from "./verification.server";

export interface RestoreOptions {
  /** Moves a site that is there aside. It is never deleted. */
  replace: boolean;
  allowIncomplete: boolean;
}

export interface RestoreResult {
  /** Where the site that was there went. */
  movedTo: string[];
  /** Uploads that the backup's database lists but the backup lacks. */
  missing: Key[];
}

/** Unpacks and checks the whole backup beside the site's folders before it moves anything. */
export async function restore(archive: string, options: RestoreOptions): Promise<RestoreResult> {
  if (!existsSync(archive)) throw new Refusal(`There is no file at ${archive}.`);
  if (!statSync(archive).isFile()) throw new Refusal(`${archive} is not a file. Name the backup's zip.`);
  const unlock = lockData();
  let unlockBackup: (() => void) | undefined;
  try {
    unlockBackup = tryLock("backup", 2000);
    if (!unlockBackup) throw new Refusal("A backup is running. Wait for it to finish.");
    if (interruptedRestore() === "journalled") await finishRestoreOrRefuse();

    const occupied = occupiedFolder();
    if (occupied && !options.replace) {
      throw new Refusal(
        `${occupied} already holds a site, and was not touched. Restore into empty folders, or add --force to move it aside.`,
      );
    }
    const missing = await stage(archive, options);
    return { missing, movedTo: await swapIn(occupied ? `replaced-${timeStamp()}` : null) };
  } finally {
    unlockBackup?.();
    unlock();
  }
}

function occupiedFolder(): string | undefined {
  const { dataDir, uploadsDir } = config();
  if (AREAS.some((area) => existsSync(pathOf(area)) && readdirSync(pathOf(area)).length > 0)) return uploadsDir;
  return [databasePath(), `${databasePath()}-wal`].some(existsSync) ? dataDir : undefined;
}

/** The staging folders are the sign of an interrupted restore, so one that finds no whole site never removes them. */
async function stage(archive: string, options: RestoreOptions): Promise<Key[]> {
  const staged = stagingFolders();
  const folders = Object.values(staged);
  const wasBroken = interruptedRestore() === "broken";
  try {
    for (const folder of folders) await makeEmptyFolder(folder);
    const missing = await withBackup(archive, staged.data, (backup) => unpackUploads(backup, staged, options)).catch(
      explainFailure,
    );
    // An area that the backup lacks must still replace the old site's.
    for (const area of AREAS) await mkdir(join(staged.uploads, area), { recursive: true, mode: 0o700 });
    await Promise.all(folders.map(flushFolder));
    return missing;
  } catch (error) {
    for (const folder of folders) await (wasBroken ? makeEmptyFolder(folder) : removePath(folder));
    throw error;
  }
}

async function makeEmptyFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await flush(dirname(folder));
  for (const name of await readdir(folder)) await removePath(join(folder, name));
}

/** Returns the uploads that are missing. */
async function unpackUploads(
  { archive, createdAt, uploads, owned }: OpenBackup,
  staged: Staging,
  { allowIncomplete }: RestoreOptions,
): Promise<Key[]> {
  if (readOnly(join(staged.data, DATABASE_FILE), schemaState) === "newer") throw new InvalidBackupError(NEWER_BACKUP);
  // The summary counts only what was found when the backup was made, so the database is asked what should be there.
  const included = new Set(uploads.map(({ path }) => path.split("/", 2).join("/")));
  const missing = owned.filter((folder) => !included.has(folder));
  if (missing.length > 0 && !allowIncomplete) {
    throw new InvalidBackupError(
      `That backup is incomplete: it lacks ${missing.length} of ${owned.length} uploads (${formatList(missing)}). Try another, or add --allow-incomplete to restore the rest.`,
    );
  }

  await archive.extract(uploads, staged.uploads);
  await writeFile(join(staged.data, LAST_BACKUP_FILE), missing.length === 0 ? `${createdAt}\n` : "");
  return missing;
}

/** The zip reader's messages are written for courses, so they are replaced. */
function explainFailure(error: unknown): never {
  if (isSystemError(error)) throw error;
  if (error instanceof InvalidBackupError) throw new Refusal(`${error.message} Nothing was changed.`);
  throw new Refusal("That backup is damaged or incomplete, or is not a backup. Try another copy. Nothing was changed.");
}
