import { statfsSync, statSync } from "node:fs";

/** Infinite for a folder that cannot be measured. */
export function freeBytes(folder: string): number {
  return measureDisk(folder).free;
}

export function measureDisk(folder: string): { free: number; total: number } {
  const unknown = { free: Number.POSITIVE_INFINITY, total: Number.POSITIVE_INFINITY };
  try {
    const { bavail, blocks, bsize } = statfsSync(folder);
    // Some network and FUSE mounts report zero for everything.
    return blocks > 0 ? { free: bavail * bsize, total: blocks * bsize } : unknown;
  } catch {
    return unknown;
  }
}

/** Zero for a file that is not there. */
export function fileBytes(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.size ?? 0;
}
