import { existsSync, readdirSync } from "node:fs";
import { mkdir, readFile, rename } from "node:fs/promises";
import { join } from "node:path";
import { config } from "../config.server";
import { DATABASE_FILE, readOnly } from "../database.server";
import { timeStamp } from "../format";
import { lockData } from "../locks.server";
import { schemaState } from "../migrations.server";
import { errorCode, Refusal } from "../refusal";
import { pathOf, removePath } from "../store/disk.server";
import { flushFolder } from "../store/flushing.server";
import { AREAS } from "../store/keys.server";
import { type OpenArchive, withArchive } from "../zip/extraction.server";
import { BACKUP_FORMAT, passesIntegrityCheck, SUMMARY_FILE, summarySchema } from "./contents.server";

const STAGING = ".restoring";
const DATA_FILES = ["secret", `${DATABASE_FILE}-wal`, `${DATABASE_FILE}-shm`, DATABASE_FILE];
const UNLIMITED = {
  entries: Number.POSITIVE_INFINITY,
  unpackedBytes: Number.POSITIVE_INFINITY,
  pathLength: 4096,
  folderDepth: 100,
};

/**
 * Unpacks and checks the whole backup beside the site's folders before it moves anything. With `replace`, what was
 * there is moved aside and never deleted. Returns where it went.
 */
export async function restore(archive: string, { replace }: { replace: boolean }): Promise<string[]> {
  const { dataDir, uploadsDir } = config();
  if (!existsSync(archive)) throw new Refusal(`There is no file at ${archive}.`);
  const unlock = lockData();
  const staged = { data: join(dataDir, STAGING), uploads: join(uploadsDir, STAGING) };
  const clear = () => Promise.all(Object.values(staged).map(removePath));
  try {
    const hasUploads = AREAS.some((area) => existsSync(pathOf(area)) && readdirSync(pathOf(area)).length > 0);
    const isOccupied = hasUploads || existsSync(join(dataDir, DATABASE_FILE));
    if (isOccupied && !replace) {
      throw new Refusal(
        `${hasUploads ? uploadsDir : dataDir} already holds a site, and was not touched. Restore into empty folders, or add --force to move it aside.`,
      );
    }

    await clear();
    await withArchive(archive, { limits: UNLIMITED, isUnwanted: () => false }, (open) =>
      unpackAndVerify(open, staged),
    ).catch(explainFailure);
    await Promise.all(Object.values(staged).map(flushFolder));

    const aside = `replaced-${timeStamp()}`;
    if (isOccupied) {
      await moveAll(DATA_FILES, dataDir, join(dataDir, aside));
      await moveAll(AREAS, uploadsDir, join(uploadsDir, aside));
    }
    await moveAll(AREAS, staged.uploads, uploadsDir);
    await moveAll(DATA_FILES, staged.data, dataDir);
    return isOccupied ? [join(dataDir, aside), join(uploadsDir, aside)] : [];
  } finally {
    await clear();
    unlock();
  }
}

class InvalidBackupError extends Refusal {}

async function unpackAndVerify(
  { entries, extract }: OpenArchive,
  staged: { data: string; uploads: string },
): Promise<void> {
  const under = (prefix: string) =>
    entries
      .filter(({ path }) => path.startsWith(prefix))
      .map((entry) => ({ ...entry, path: entry.path.slice(prefix.length) }));
  const listing = entries.filter(({ path }) => path === SUMMARY_FILE);
  if (listing.length === 0) throw new InvalidBackupError("That zip is not a Coursefolio backup. Nothing was changed.");

  await extract(listing, staged.data);
  const summary = summarySchema.parse(JSON.parse(await readFile(join(staged.data, SUMMARY_FILE), "utf8")));
  const newer = new InvalidBackupError(
    "That backup was made by a newer version of Coursefolio. Install that version first. Nothing was changed.",
  );
  if (summary.format > BACKUP_FORMAT) throw newer;

  const [data, uploads] = [under("data/"), under("uploads/")];
  const bytes = [...data, ...uploads].reduce((sum, entry) => sum + entry.size, 0);
  if (data.length + uploads.length !== summary.entries || bytes !== summary.bytes)
    throw new Refusal("Entries are missing.");
  await extract(data, staged.data);
  await extract(uploads, staged.uploads);

  readOnly(join(staged.data, DATABASE_FILE), (database) => {
    if (!passesIntegrityCheck(database)) throw new Refusal("Its database is unsound.");
    if (schemaState(database) === "newer") throw newer;
  });
}

/** The zip reader's messages are written for courses, so they are replaced. */
function explainFailure(error: unknown): never {
  if (error instanceof InvalidBackupError || /^E[A-Z]+$|^SQLITE_FULL$/.test(errorCode(error) ?? "")) throw error;
  throw new Refusal("That backup is damaged or incomplete, or is not a backup. Try another copy. Nothing was changed.");
}

async function moveAll(names: readonly string[], from: string, to: string): Promise<void> {
  await mkdir(to, { recursive: true });
  for (const name of names.filter((one) => existsSync(join(from, one)))) await rename(join(from, name), join(to, name));
}
