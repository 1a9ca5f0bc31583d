import { config } from "./config.server";
import { databasePath, db } from "./database.server";
import { fileBytes, freeBytes } from "./disk-space.server";
import { isDiskFull } from "./refusal";

const MAX_PAGES = 0xfffffffe;

const read = (name: string): number => Number(db().$client.pragma(name, { simple: true }));
const pagesIn = (bytes: number): number => Math.floor(bytes / read("page_size"));

export function walBytes(): number {
  return fileBytes(`${databasePath()}-wal`);
}

/** What deletions have freed inside the file. Later writes use it again, but the disk does not get it back. */
export function reusableBytes(): number {
  return read("freelist_count") * read("page_size");
}

/** How much the database's file will grow when the WAL is copied into it. */
export function pendingGrowth(): number {
  return Math.max(read("page_count") * read("page_size") - fileBytes(databasePath()), 0);
}

/** A write that would make the file grow by more fails with SQLITE_FULL. */
export function limitGrowth(bytes: number): void {
  const pages = Math.min(pagesIn(fileBytes(databasePath()) + Math.max(bytes, 0)), MAX_PAGES);
  db().$client.pragma(`max_page_count = ${Math.max(pages, 1)}`);
}

/** The WAL is checkpointed when it reaches this size. Zero turns that off. */
export function checkpointEvery(bytes: number): void {
  db().$client.pragma(`wal_autocheckpoint = ${pagesIn(bytes)}`);
}

/**
 * Lets the WAL be written from its start again. TRUNCATE also gives its space back to the disk. One that cannot finish
 * is not begun, since it would take all the free space and give none back.
 */
export function checkpoint(mode: "RESTART" | "TRUNCATE"): void {
  if (pendingGrowth() > freeBytes(config().dataDir)) return;
  const { $client: client } = db();
  const timeout = read("busy_timeout");
  // Waiting for a backup to finish reading would hold up every request.
  client.pragma("busy_timeout = 0");
  try {
    client.pragma(`wal_checkpoint(${mode})`);
  } catch (error) {
    if (!isDiskFull(error)) throw error;
  } finally {
    client.pragma(`busy_timeout = ${timeout}`);
  }
}

/** Gives the disk back what deletions have freed, if there is room to write the rest again. It is slow. */
export function compact(): void {
  const inUse = read("page_count") * read("page_size") - reusableBytes();
  if (inUse > freeBytes(config().dataDir)) return;
  try {
    db().$client.exec("vacuum");
  } catch (error) {
    if (!isDiskFull(error)) throw error;
  }
  checkpoint("TRUNCATE");
}
