import { createWriteStream } from "node:fs";
import { type FileHandle, mkdir, open, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Readable, Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { promisify } from "node:util";
import { crc32, createInflateRaw, inflateRaw } from "node:zlib";
import type yauzl from "yauzl";
import { forEachLimited } from "../concurrency";
import { KB, quoted } from "../format";
import { errorCode, Refusal } from "../refusal";
import { deflate64Reader } from "./deflate64.server";
import { DEFLATE, DEFLATE64, foldersOf, listEntries, openZip, type ZipEntry, type ZipLimits } from "./listing.server";

export interface ArchiveOptions {
  limits: ZipLimits;
  isUnwanted(path: string): boolean;
}

export interface OpenArchive<Folder = string> {
  entries: ZipEntry[];
  /** Writes each entry under the folder, checking its size and checksum as the bytes arrive. */
  extract(entries: ZipEntry[], folder: Folder): Promise<void>;
}

export interface CheckableArchive extends OpenArchive {
  /** As `extract`, but it writes nothing. */
  check(entries: ZipEntry[]): Promise<void>;
}

interface Source {
  file: FileHandle;
  zip: yauzl.ZipFile;
  inflate64: (offset: number) => Promise<Readable>;
}

/** Entries up to this size are inflated in one call, which is several times faster than a stream. */
const SMALL_ENTRY = 256 * KB;
const CHUNK = 256 * KB;
const inflateWhole = promisify(inflateRaw);

export async function withArchive<Result>(
  path: string,
  options: ArchiveOptions,
  use: (archive: CheckableArchive) => Promise<Result>,
): Promise<Result> {
  const file = await open(path);
  try {
    const zip = await openZip(file);
    const entries = await listEntries(zip, options.limits, options.isUnwanted);
    const source: Source = { file, zip, inflate64: deflate64Reader(file) };
    return await use({
      entries,
      extract: (chosen, folder) => extract(source, chosen, folder),
      check: (chosen) => readEntries(source, chosen),
    });
  } finally {
    await file.close();
  }
}

async function extract(source: Source, entries: ZipEntry[], folder: string): Promise<void> {
  for (const inner of ["", ...foldersOf(entries.map((entry) => entry.target ?? entry.path))]) {
    await mkdir(join(folder, inner), { recursive: true });
  }
  await readEntries(source, entries, folder);
}

/** Without a folder, the bytes are checked and dropped. */
async function readEntries(source: Source, entries: ZipEntry[], folder?: string): Promise<void> {
  await forEachLimited(8, entries, async (entry) => {
    try {
      await readEntry(source, entry, folder && join(folder, entry.target ?? entry.path));
    } catch (error) {
      const isSystemError = /^E[A-Z]+$/.test(errorCode(error) ?? "");
      throw isSystemError ? error : damaged(entry);
    }
  });
}

async function readEntry(source: Source, entry: ZipEntry, target: string | undefined): Promise<void> {
  const { compressionMethod: method, compressedSize } = entry.source;
  const { fileDataStart: start } = await source.zip.readLocalFileHeaderPromise(entry.source, { minimal: true });
  const check = verifier(entry);
  const output = (): Writable =>
    target ? createWriteStream(target) : new Writable({ write: (_bytes, _encoding, done) => done() });

  if (method === DEFLATE64) {
    await pipeline(await source.inflate64(entry.source.relativeOffsetOfLocalHeader), check.stream, output());
  } else if (entry.size <= SMALL_ENTRY && compressedSize <= SMALL_ENTRY) {
    const { buffer } = await source.file.read(Buffer.allocUnsafe(compressedSize), 0, compressedSize, start);
    const options = { maxOutputLength: entry.size + 1, chunkSize: Math.max(64, entry.size + 1) };
    const bytes = method === DEFLATE && compressedSize > 0 ? await inflateWhole(buffer, options) : buffer;
    check.add(bytes);
    if (target) await writeFile(target, bytes);
  } else {
    const stored = chunksOf(source.file, start, compressedSize);
    if (method === DEFLATE) {
      await pipeline(stored, createInflateRaw({ chunkSize: CHUNK }), check.stream, output());
    } else {
      await pipeline(stored, check.stream, output());
    }
  }
  check.finish();
}

async function* chunksOf(file: FileHandle, start: number, length: number): AsyncGenerator<Buffer> {
  for (let done = 0; done < length; done += CHUNK) {
    const size = Math.min(CHUNK, length - done);
    const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(size), 0, size, start + done);
    yield buffer.subarray(0, bytesRead);
  }
}

/** The limits were checked against declared sizes, so an entry is stopped at the first byte past its own. */
function verifier(entry: ZipEntry) {
  let size = 0;
  let checksum = 0;
  const add = (bytes: Uint8Array): void => {
    size += bytes.length;
    if (size > entry.size) throw damaged(entry);
    if (bytes.length > 0) checksum = crc32(bytes, checksum);
  };
  return {
    add,
    async *stream(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
      for await (const chunk of chunks) {
        add(chunk);
        yield chunk;
      }
    },
    finish(): void {
      if (size !== entry.size || checksum !== entry.source.crc32) throw damaged(entry);
    },
  };
}

function damaged(entry: ZipEntry): Refusal {
  return new Refusal(
    `${quoted(entry.path)} is damaged inside the zip: it does not match its recorded size or checksum. Upload another copy of the zip, or zip the course's folder again.`,
  );
}
