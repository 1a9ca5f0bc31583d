import { mkdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { and, eq } from "drizzle-orm";
import { config } from "../config.server";
import { db, transaction } from "../database.server";
import { newId } from "../ids.server";
import { isLocked } from "../locks.server";
import { logError } from "../log.server";
import { looseFolders } from "../schema/uploads";
import { flush } from "./flushing.server";

export type Shelf = (typeof looseFolders.$inferSelect)["shelf"];

export const SHELVES: Shelf[] = ["packages", "files"];
const arriving = new Set<string>();
let retry: NodeJS.Timeout | undefined;

export function storedPath(shelf: Shelf, id: string, ...rest: string[]): string {
  return join(config().uploadsDir, shelf, id, ...rest);
}

/** A fresh path on the uploads folder's file system, for something that is not yet stored. */
export function scratchPath(): string {
  return join(incoming(), newId());
}

/** Run once at start, when nothing can be arriving: whatever is in `incoming` was left by a crash. */
export async function openStore(): Promise<void> {
  await discard(incoming());
  for (const folder of [incoming(), ...SHELVES.map((shelf) => join(config().uploadsDir, shelf))]) {
    await mkdir(folder, { recursive: true, mode: 0o700 });
  }
  await removeLooseFolders();
}

/** Moves a finished, flushed scratch folder into place, then commits the row that owns it. */
export async function commitUpload<Row>(folder: string, shelf: Shelf, id: string, insertRow: () => Row): Promise<Row> {
  arriving.add(id);
  try {
    db().insert(looseFolders).values({ shelf, id }).run();
    await rename(folder, storedPath(shelf, id));
    await flush(join(config().uploadsDir, shelf));
    return transaction(() => {
      forgetLoose(shelf, id);
      return insertRow();
    });
  } catch (error) {
    await discard(storedPath(shelf, id));
    throw error;
  } finally {
    arriving.delete(id);
  }
}

/** Call after deleting rows. A failure is only logged: the folder stays listed, for the next sweep. */
export async function removeLooseFolders(): Promise<void> {
  const loose = db().select().from(looseFolders).all();
  // A running backup still needs the files of the rows in its snapshot. Those listed before it began are not among them.
  if (loose.length > 0 && isLocked("backup")) {
    retry =
      retry?.refresh() ??
      setTimeout(() => removeLooseFolders().catch((error) => logError("sweeping", error)), 5000).unref();
    return;
  }
  for (const { shelf, id } of loose.filter((folder) => !arriving.has(folder.id))) {
    try {
      await discard(storedPath(shelf, id));
      forgetLoose(shelf, id);
    } catch (error) {
      logError(`removing ${shelf}/${id}`, error);
    }
  }
}

export async function discard(path: string): Promise<void> {
  await rm(path, { recursive: true, force: true, maxRetries: 2 });
}

function forgetLoose(shelf: Shelf, id: string): void {
  db()
    .delete(looseFolders)
    .where(and(eq(looseFolders.shelf, shelf), eq(looseFolders.id, id)))
    .run();
}

function incoming(): string {
  return join(config().uploadsDir, "incoming");
}
