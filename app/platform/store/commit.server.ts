import { sql } from "drizzle-orm";
import { db, transaction } from "../database.server";
import { HOUR } from "../format";
import { deleteJob, enqueue, JobPostponed } from "../jobs.server";
import { isLocked } from "../locks.server";
import { pathOf } from "./disk.server";
import { type FolderSize, flush, flushFolder } from "./flushing.server";
import { type Area, folderKey, type Key } from "./keys.server";
import { store } from "./store.server";

/**
 * Flushes a finished temporary folder, moves it into place, and then commits the row that owns it. A job to remove the
 * folder is queued first and cancelled with that commit, so a crash in between leaves nothing behind.
 */
export async function commitUpload<Row>(
  temporary: Key,
  { area, id }: { area: Area; id: string },
  insertRow: (size: FolderSize) => Row,
): Promise<Row> {
  const size = await flushFolder(pathOf(temporary));
  const removal = enqueue("remove-upload", { area, id }, HOUR);
  try {
    await store.move(temporary, folderKey(area, id));
    await flush(pathOf(area));
    return transaction(() => {
      deleteJob(removal);
      return insertRow(size);
    });
  } catch (error) {
    await store.remove(folderKey(area, id));
    throw error;
  }
}

/** As `commitUpload`, for files that join a stored folder. If its row is not updated, they are never read. */
export async function commitAddition(
  temporary: Key,
  { area, id }: { area: Area; id: string },
  updateRow: (size: FolderSize) => void,
): Promise<void> {
  const [size, folder] = [await flushFolder(pathOf(temporary)), folderKey(area, id)];
  for (const key of await store.list(temporary)) await store.move(key, `${folder}${key.slice(temporary.length)}`);
  await flush(pathOf(folder));
  transaction(() => updateRow(size));
}

/**
 * Triggers queue this whenever a row of `packages` or `files` is deleted. Nothing else removes a stored folder, so
 * starting with a wrong or empty database cannot cost anyone their files.
 */
export async function removeUpload({ area, id }: { area: Area; id: string }): Promise<void> {
  // A running backup still needs the files of the rows in its snapshot.
  if (isLocked("backup")) throw new JobPostponed();
  if (db().get(sql`select 1 from ${sql.identifier(area)} where id = ${id}`)) return;
  await store.remove(folderKey(area, id));
}
