import { createHash } from "node:crypto";
import { createReadStream, createWriteStream } from "node:fs";
import { mkdir, readFile, rename, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { constants, createBrotliCompress, createGzip } from "node:zlib";
import { LRUCache } from "lru-cache";
import type { PackageFile, PackageFiles } from "~/domain/courses/package-files.server";
import type { Package } from "~/domain/courses/packages.server";
import { folderOf } from "~/domain/courses/paths";
import { findSampleById } from "~/domain/courses/samples";
import { storedPackage } from "~/domain/courses/storage.server";
import { KB, MB } from "~/platform/format";
import { errorCode } from "~/platform/refusal";
import { discard, scratchPath } from "~/platform/store/store.server";
import { readHead } from "~/platform/zip/signature.server";
import { isCompressible, mayNeedCharset, mediaTypeOf, withCharset } from "./media-types";

/** A stored file that never changes, ready to send. */
export interface Asset {
  path: string;
  size: number;
  /** Present when the file is small enough to keep in memory. */
  bytes?: Buffer;
  type: string;
  etag: string;
  modified: string;
  /** The coding that its bytes are already in. */
  encoding?: string;
  /** The same file in that coding, or nothing if the copy cannot be made now. */
  compressed?: (coding: Coding) => Promise<Asset | undefined>;
}

/** Best first. These settings came out smallest on real exports, for about the time that `gzip -6` takes. */
export const CODINGS = {
  br: () => createBrotliCompress({ params: { [constants.BROTLI_PARAM_QUALITY]: 6 } }),
  gzip: () => createGzip({ level: 9, memLevel: 6 }),
};

export type Coding = keyof typeof CODINGS;

const MAX_CACHED_BYTES = 256 * KB;
const SNIFFED = 64 * KB;
const COMPRESSED_SIZES = { min: KB, max: 32 * MB };

const assets = new LRUCache<string, Asset, () => Promise<Asset>>({
  maxSize: 24 * MB,
  sizeCalculation: (asset) => (asset.bytes?.length ?? 0) + KB,
  ignoreFetchAbort: true,
  fetchMethod: (_path, _stale, { context: load }) => load(),
});

function cached(path: string, load: () => Promise<Asset>): Asset | Promise<Asset> {
  return assets.get(path) ?? assets.forceFetch(path, { context: load });
}

export async function storedAsset(path: string, type: string, modified: Date): Promise<Asset> {
  return cached(path, () => describe(path, type, modified));
}

export async function courseAsset(course: Package, files: PackageFiles, file: PackageFile): Promise<Asset> {
  return cached(`${course.id}/${file.path}`, async () => {
    const precompressed = unityEncoding(files, file);
    const type = mediaTypeOf(precompressed ? file.path.replace(/\.\w+$/, "") : file.path);
    const asset = await describe(files.diskPath(file), type, course.createdAt);
    if (precompressed) return { ...asset, encoding: precompressed };

    if (mayNeedCharset(type)) {
      const head = asset.bytes ?? (await readHead(asset.path, SNIFFED));
      asset.type = withCharset(type, head, head.length === asset.size);
    }
    // A sample lies in the installed package, which is never written to, and changes with each release.
    if (findSampleById(course.id)) return { ...asset, etag: `"${course.createdAt.getTime()}"` };
    if (isCompressible(type) && asset.size >= COMPRESSED_SIZES.min && asset.size <= COMPRESSED_SIZES.max) {
      asset.compressed = async (coding) => {
        const copy = join(storedPackage(course.id).compressed, `${nameFor(file.path)}.${coding}`);
        // On a full disk the file is still sent, as it is.
        return Promise.resolve(cached(copy, () => compress(asset, coding, copy, course.createdAt))).catch(
          () => undefined,
        );
      };
    }
    return asset;
  });
}

/** Unity's web builds ship `.br` or `.gz` files that the server is expected to label as such. */
function unityEncoding(files: PackageFiles, file: PackageFile): string | undefined {
  const [, extension] = /\.(?:js|wasm|data|json)\.(br|gz)$/i.exec(file.path) ?? [];
  if (!extension || !files.list(folderOf(file.path)).files.some((name) => name.endsWith(".loader.js")))
    return undefined;
  return extension.toLowerCase() === "br" ? "br" : "gzip";
}

async function describe(path: string, type: string, modified: Date): Promise<Asset> {
  const { size } = await stat(path);
  const bytes = size <= MAX_CACHED_BYTES ? await readFile(path) : undefined;
  return { path, size, bytes, type, etag: `"${nameFor(path)}"`, modified: modified.toUTCString() };
}

/** Compressed on first request, once, and kept beside the package. */
async function compress(source: Asset, coding: Coding, path: string, modified: Date): Promise<Asset> {
  if (!(await stat(path).catch(() => undefined))) {
    const aside = scratchPath();
    try {
      await pipeline(createReadStream(source.path), CODINGS[coding](), createWriteStream(aside, { flush: true }));
      // Not recursive: that would bring back the folder of a package that has just been deleted.
      await mkdir(dirname(path)).catch((error) => errorCode(error) === "EEXIST" || Promise.reject(error));
      await rename(aside, path);
    } finally {
      await discard(aside);
    }
  }
  return { ...(await describe(path, source.type, modified)), encoding: coding };
}

function nameFor(path: string): string {
  return createHash("sha256").update(path).digest("hex").slice(0, 32);
}
