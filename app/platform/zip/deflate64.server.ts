import type { FileHandle } from "node:fs/promises";
import { PassThrough, type Readable, Writable } from "node:stream";
import type { FileEntry } from "@zip.js/zip.js";

/**
 * Windows and 7-Zip can write Deflate64, which neither zlib nor yauzl inflates. zip.js does, and is loaded only
 * for such a zip. The returned function inflates the entry whose local header is at `offset`.
 */
export function deflate64Reader(file: FileHandle): (offset: number) => Promise<Readable> {
  let entries: Promise<Map<number, FileEntry>> | undefined;
  return async (offset) => {
    entries ??= entriesByOffset(file);
    const entry = (await entries).get(offset);
    if (!entry) throw new Error("The zip's two readers disagree about its entries.");
    const inflated = new PassThrough();
    entry.getData(Writable.toWeb(inflated) as WritableStream).catch((error) => inflated.destroy(error));
    return inflated;
  };
}

async function entriesByOffset(file: FileHandle): Promise<Map<number, FileEntry>> {
  const { Reader, ZipReader } = await import("@zip.js/zip.js");
  class HandleReader extends Reader<FileHandle> {
    override async readUint8Array(start: number, length: number): Promise<Uint8Array> {
      const { buffer, bytesRead } = await file.read(new Uint8Array(length), 0, length, start);
      return buffer.subarray(0, bytesRead);
    }
  }
  const reader = new HandleReader(file);
  reader.size = (await file.stat()).size;
  const entries = await new ZipReader(reader, { useWebWorkers: false }).getEntries();
  return new Map(entries.flatMap((entry) => (entry.directory ? [] : [[entry.offset, entry] as const])));
}
