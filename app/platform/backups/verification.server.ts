import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { DATABASE_FILE, readOnly } from "../database.server";
import { errorCode, Refusal } from "../refusal";
import type { Key } from "../store/keys.server";
import { type CheckableArchive, withArchive } from "../zip/extraction.server";
import type { ZipEntry } from "../zip/listing.server";
import { BACKUP_FORMAT, foldersOwnedBy, passesIntegrityCheck, SUMMARY_FILE, summarySchema } from "./contents.server";

const UNLIMITED = {
  entries: Number.POSITIVE_INFINITY,
  unpackedBytes: Number.POSITIVE_INFINITY,
  pathLength: 4096,
  folderDepth: 100,
};

export const NEWER_BACKUP = "That backup was made by a newer version of Coursefolio. Install that version first.";

/** The zip could be read, and is not one that can be used. */
export class InvalidBackupError extends Refusal {}

export interface OpenBackup {
  archive: CheckableArchive;
  createdAt: string;
  /** Their checksums are checked when they are extracted or read. */
  uploads: ZipEntry[];
  /** The uploads that its database lists. */
  owned: Key[];
}

/** Reads all of a backup back, as a restore would. Only its database is unpacked, into `scratch`. */
export async function verifyBackup(path: string, scratch: string): Promise<void> {
  await withBackup(path, scratch, ({ archive, uploads }) => archive.check(uploads)).catch((error) => {
    if (isSystemError(error)) throw error;
    throw new Refusal(
      "The backup was damaged when it was read back, so it was not kept. Check that the disk is sound.",
    );
  });
}

/** Checks a backup's counts, unpacks its `data/` into the folder, and checks its database. */
export function withBackup<Result>(
  path: string,
  dataFolder: string,
  use: (backup: OpenBackup) => Promise<Result>,
): Promise<Result> {
  return withArchive(path, { limits: UNLIMITED, isUnwanted: () => false }, async (archive) => {
    const { entries, extract } = archive;
    const listing = entries.filter(({ path }) => path === SUMMARY_FILE);
    if (listing.length === 0) throw new InvalidBackupError("That zip is not a Coursefolio backup.");
    await extract(listing, dataFolder);
    const summary = summarySchema.parse(JSON.parse(await readFile(join(dataFolder, SUMMARY_FILE), "utf8")));
    if (summary.format > BACKUP_FORMAT) throw new InvalidBackupError(NEWER_BACKUP);

    const [data, uploads] = [under("data/", entries), under("uploads/", entries)];
    const bytes = [...data, ...uploads].reduce((sum, entry) => sum + entry.size, 0);
    if (data.length + uploads.length !== summary.entries || bytes !== summary.bytes)
      throw new Refusal("Entries are missing.");
    await extract(data, dataFolder);

    const owned = readOnly(join(dataFolder, DATABASE_FILE), (database) => {
      if (!passesIntegrityCheck(database)) throw new Refusal("Its database is unsound.");
      return foldersOwnedBy(database);
    });
    return use({ archive, createdAt: summary.createdAt, uploads, owned });
  });
}

/** Such an error is about this machine, and says nothing of the backup. */
export function isSystemError(error: unknown): boolean {
  return /^E[A-Z]+$|^SQLITE_FULL$/.test(errorCode(error) ?? "");
}

function under(prefix: string, entries: ZipEntry[]): ZipEntry[] {
  return entries
    .filter(({ path }) => path.startsWith(prefix))
    .map((entry) => ({ ...entry, path: entry.path.slice(prefix.length) }));
}
