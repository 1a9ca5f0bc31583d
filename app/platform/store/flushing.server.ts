import { execFile } from "node:child_process";
import { open, readdir, stat, statfs } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { forEachLimited } from "../concurrency";
import { KB } from "../format";

/** Flushing a whole file system waits for other writers too, so it pays only from about this many files. */
const MANY_FILES = 200;

/** Those whose `syncfs` is as good as an `fsync` of each file. A FUSE or network mount's may do nothing. */
const LOCAL_FILE_SYSTEMS = { ext4: 0xef53, xfs: 0x58465342, btrfs: 0x9123683e };

/** What a folder or a tiny file takes on a usual disk. */
const BLOCK = 4 * KB;

export interface FolderSize {
  /** The sum of its files' sizes. */
  bytes: number;
  /** The same, counting a block for each folder and tiny file. */
  room: number;
}

/** Waits until everything under a folder is on the disk. */
export async function flushFolder(folder: string): Promise<FolderSize> {
  const paths = [...(await readdir(folder, { recursive: true })), ""].map((path) => join(folder, path));
  const isFlushed = paths.length >= MANY_FILES && (await flushFileSystem(folder));
  const total = { bytes: 0, room: 0 };
  // Node has four threads for the disk, and pages need one of them.
  await forEachLimited(3, paths, async (path) => {
    const stats = await stat(path);
    const size = stats.isFile() ? stats.size : 0;
    total.bytes += size;
    total.room += Math.max(size, BLOCK);
    if (!isFlushed) await flush(path);
  });
  return total;
}

export async function flush(path: string): Promise<void> {
  // Windows flushes only through a handle that is open for writing, and cannot flush a folder.
  const windows = process.platform === "win32";
  if (windows && !(await stat(path)).isFile()) return;
  const handle = await open(path, windows ? "r+" : "r");
  try {
    await handle.sync();
  } finally {
    await handle.close();
  }
}

/** Node has no `syncfs`. If the command is missing or fails, the files' own flushes do the work or name the fault. */
async function flushFileSystem(folder: string): Promise<boolean> {
  if (process.platform !== "linux") return false;
  try {
    if (!Object.values(LOCAL_FILE_SYSTEMS).includes((await statfs(folder)).type)) return false;
    await promisify(execFile)("sync", ["-f", "--", folder]);
    return true;
  } catch {
    return false;
  }
}
