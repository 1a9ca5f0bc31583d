import { createReadStream, createWriteStream, type ReadStream, type WriteStream } from "node:fs";
import { copyFile, type FileHandle, mkdir, open, readdir, readFile, rename, stat, writeFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { errorCode } from "../refusal";
import { type ArchiveOptions, type OpenArchive, withArchive } from "../zip/extraction.server";
import { pathOf, removePath } from "./disk.server";
import { AREAS, type Key } from "./keys.server";

/** Every uploaded byte, by key. A missing file rejects with the code ENOENT. */
export const store = {
  read: (key: Key): Promise<Buffer> => readFile(pathOf(key)),
  write: (key: Key, data: string | Uint8Array): Promise<void> => writeFile(pathOf(key), data),
  size: async (key: Key): Promise<number> => (await stat(pathOf(key))).size,
  exists: (key: Key): Promise<boolean> =>
    stat(pathOf(key)).then(
      () => true,
      () => false,
    ),
  move: (from: Key, to: Key): Promise<void> => rename(pathOf(from), pathOf(to)),
  copy: (from: Key, to: Key): Promise<void> => copyFile(pathOf(from), pathOf(to)),
  /** Removes a file or a whole folder, if it is there. */
  remove: (key: Key): Promise<void> => removePath(pathOf(key)),
  open: (key: Key): Promise<FileHandle> => open(pathOf(key)),
  create: (key: Key): Promise<FileHandle> => open(pathOf(key), "wx"),
  readStream: (key: Key): ReadStream => createReadStream(pathOf(key)),
  writeStream: (key: Key): WriteStream => createWriteStream(pathOf(key), { flush: true }),

  /** Its parent must exist, so that this never brings back the folder of an upload that has just been deleted. */
  async makeFolder(key: Key): Promise<void> {
    await mkdir(pathOf(key)).catch((error) => errorCode(error) === "EEXIST" || Promise.reject(error));
  },

  async readHead(key: Key, maxBytes: number): Promise<Buffer> {
    const file = await store.open(key);
    try {
      const length = Math.min(maxBytes, (await file.stat()).size);
      const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(length), 0, length, 0);
      return buffer.subarray(0, bytesRead);
    } finally {
      await file.close();
    }
  },

  /** Every file under a folder. */
  async list(folder: Key): Promise<Key[]> {
    const entries = await readdir(pathOf(folder), { recursive: true, withFileTypes: true });
    return entries
      .filter((entry) => entry.isFile())
      .map((entry) => relative(pathOf(folder), join(entry.parentPath, entry.name)).replaceAll("\\", "/"))
      .map((path): Key => `${folder}/${path}`);
  },

  withZip<Result>(key: Key, options: ArchiveOptions, use: (zip: OpenArchive<Key>) => Promise<Result>): Promise<Result> {
    return withArchive(pathOf(key), options, ({ entries, extract }) =>
      use({ entries, extract: (chosen, folder) => extract(chosen, pathOf(folder)) }),
    );
  },
};

/** Run once at start, when nothing can be arriving: whatever is in `incoming` was left by a crash. */
export async function openStore(): Promise<void> {
  await removePath(pathOf("incoming"));
  await createStoreFolders();
}

export async function createStoreFolders(): Promise<void> {
  for (const area of ["incoming", ...AREAS] as const) await mkdir(pathOf(area), { recursive: true, mode: 0o700 });
}
