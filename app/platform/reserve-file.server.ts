import { randomBytes } from "node:crypto";
import { appendFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { config } from "./config.server";
import { fileBytes, measureDisk } from "./disk-space.server";
import { MB } from "./format";
import { isDiskFull } from "./refusal";

/** Enough to write the largest project's row and its search entry to the WAL again. */
const MAX_RESERVE = 16 * MB;
/** Enough for a full WAL and the largest save, and for both to be copied into the database. */
const MAX_MARGIN = 32 * MB;

const path = (): string => join(config().dataDir, "reserve");

export interface Room {
  free: number;
  /** The free space that ordinary writes must leave. */
  margin: number;
  /** The size of the whole reserve file. */
  reserve: number;
}

export function roomIn(folder: string): Room {
  const { free, total } = measureDisk(folder);
  const share = Math.floor(total / 6);
  return { free, margin: Math.min(share, MAX_MARGIN), reserve: Math.min(share, MAX_RESERVE) };
}

export function reservedBytes(): number {
  return fileBytes(path());
}

/** Returns whether there was room for it. */
export function growReserve(bytes: number): boolean {
  // A file system that compresses would set nothing aside for zeros.
  const block = randomBytes(Math.min(bytes, MB));
  try {
    for (let left = bytes; left > 0; left -= block.length) appendFileSync(path(), block.subarray(0, left));
    return true;
  } catch (error) {
    if (isDiskFull(error)) return false;
    throw error;
  }
}

/** Returns whether there was any left to give up. */
export function shrinkReserve(bytes: number): boolean {
  const held = reservedBytes();
  if (held > 0) truncateSync(path(), Math.max(held - bytes, 0));
  return held > 0;
}
