import type { FileHandle } from "node:fs/promises";
import yauzl from "yauzl";
import { formatBytes, formatBytesOver, formatCount, quoted } from "../format";
import { errorCode, Refusal } from "../refusal";
import { containedPath, decodeEntryName, type PathLimits } from "./names.server";
import { BlockReader, sizeWithoutPadding } from "./reader.server";

export interface ZipLimits extends PathLimits {
  entries: number;
  unpackedBytes: number;
}

export interface ZipEntry {
  path: string;
  /** The path as other code pages read it. */
  aliases: string[];
  /** Where to write it, if not at its path. */
  target?: string;
  size: number;
  source: yauzl.Entry;
}

export const STORED = 0;
export const DEFLATE = 8;
export const DEFLATE64 = 9;

const FILE_TYPE_BITS = 0o170000;
const [UNTYPED, REGULAR, FOLDER] = [0, 0o100000, 0o040000];
const DOS_FOLDER = 0x10;
const UNIX_SYSTEMS = [3, 19];

export function openZip(file: FileHandle): Promise<yauzl.ZipFile> {
  const options = { decodeStrings: false, validateEntrySizes: false, autoClose: false };
  return sizeWithoutPadding(file)
    .then((size) => yauzl.fromRandomAccessReaderPromise(new BlockReader(file), size, options))
    .catch(refuseAsDamaged);
}

/** The zip's files, each with a checked path. A name that comes twice means its last entry, as it does to `unzip`. */
export async function listEntries(
  zip: yauzl.ZipFile,
  limits: ZipLimits,
  isUnwanted: (path: string) => boolean,
): Promise<ZipEntry[]> {
  if (zip.entryCount > limits.entries) {
    throw new Refusal(
      `The zip holds ${formatCount(zip.entryCount)} entries, and the limit is ${formatCount(limits.entries)}. Zip only the published course, without source or project folders.`,
      { status: 413 },
    );
  }

  const files = new Map<string, ZipEntry>();
  try {
    for await (const source of zip.eachEntry()) {
      const [name, ...readings] = decodeEntryName(source);
      const path = containedPath(name, limits);
      if (path === "" || isFolder(source, name) || isUnwanted(path)) continue;
      refuseUnreadable(source, path);
      const aliases = [...new Set(readings.map((reading) => reading.replaceAll("\\", "/")))];
      files.set(path, { path, aliases, size: source.uncompressedSize, source });
    }
  } catch (error) {
    refuseAsDamaged(error);
  }

  const entries = withoutFolderMarkers([...files.values()], limits.entries);
  const total = entries.reduce((sum, entry) => sum + entry.size, 0);
  if (total > limits.unpackedBytes) {
    throw new Refusal(
      `The zip unpacks to ${formatBytesOver(total, limits.unpackedBytes)}, and the limit for a zip of its size is ${formatBytes(limits.unpackedBytes)}. Remove files that the course does not use, or compress its video.`,
      { status: 413 },
    );
  }
  return entries;
}

function isFolder(source: yauzl.Entry, name: string): boolean {
  if (/[\\/]$/.test(name) || fileType(source) === FOLDER) return true;
  return source.uncompressedSize === 0 && (source.externalFileAttributes & DOS_FOLDER) !== 0;
}

function fileType(source: yauzl.Entry): number {
  const type = (source.externalFileAttributes >>> 16) & FILE_TYPE_BITS;
  const isLink = type === 0o120000;
  return isLink || UNIX_SYSTEMS.includes(source.versionMadeBy >> 8) ? type : UNTYPED;
}

function refuseUnreadable(source: yauzl.Entry, path: string): void {
  if (source.isEncrypted()) refuseAsEncrypted();
  // Info-ZIP marks what it reads from a pipe as a FIFO; that entry holds ordinary bytes.
  if (![UNTYPED, REGULAR, 0o010000].includes(fileType(source))) {
    throw new Refusal(
      `${quoted(path)} is a link to another file, not a file. Put the real file in its place and zip the course again.`,
    );
  }
  if (![STORED, DEFLATE, DEFLATE64].includes(source.compressionMethod)) {
    throw new Refusal(
      `${quoted(path)} is compressed with a method that is not supported (such as LZMA or BZip2). Unzip the file, and zip it again with your computer's own Compress command.`,
    );
  }
}

/** Some tools write a folder as an empty file with no closing slash. */
function withoutFolderMarkers(entries: ZipEntry[], max: number): ZipEntry[] {
  const folders = foldersOf(
    entries.map((entry) => entry.path),
    max,
  );
  const clash = entries.find((entry) => folders.has(entry.path) && entry.size > 0);
  if (clash) {
    throw new Refusal(
      `The zip holds both a file and a folder named ${quoted(clash.path)}. Rename one and zip it again.`,
    );
  }
  const files = entries.filter((entry) => !folders.has(entry.path));
  // A path makes its folders whether or not the zip lists them.
  if (files.length + folders.size > max) {
    throw new Refusal(
      `The zip unpacks to more than ${formatCount(max)} files and folders, which is the limit. Zip only the published course, without source or project folders.`,
      { status: 413 },
    );
  }
  return files;
}

/** Every folder above the paths, parents first. It stops once it has more than `max`. */
export function foldersOf(paths: string[], max = Number.POSITIVE_INFINITY): Set<string> {
  const folders = new Set<string>();
  for (const path of paths) {
    if (folders.size > max) break;
    for (let end = path.indexOf("/"); end !== -1; end = path.indexOf("/", end + 1)) folders.add(path.slice(0, end));
  }
  return folders;
}

function refuseAsEncrypted(): never {
  throw new Refusal(
    "The zip is locked with a password. Unzip it, zip it again without one, and use the project's own password to keep it private.",
  );
}

function refuseAsDamaged(error: unknown): never {
  if (error instanceof Refusal || /^E[A-Z]+$/.test(errorCode(error) ?? "")) throw error;
  if (error instanceof Error && /strong encryption/i.test(error.message)) refuseAsEncrypted();
  throw new Refusal(
    "The zip is incomplete or damaged, as happens when a download or copy is interrupted. Download or copy it again, check that it opens on your computer, and upload that.",
  );
}
