import { createHash } from "node:crypto";
import { pipeline } from "node:stream/promises";
import { constants, createBrotliCompress, createGzip } from "node:zlib";
import { LRUCache } from "lru-cache";
import type { PackageFile, PackageFiles } from "~/domain/courses/package-files.server";
import type { Package } from "~/domain/courses/packages.server";
import { folderOf } from "~/domain/courses/paths";
import { findSampleById } from "~/domain/courses/samples";
import { storedPackage } from "~/domain/courses/storage.server";
import { siteCache } from "~/platform/caches.server";
import { KB, MB } from "~/platform/format";
import { refuseIfNoRoomFor } from "~/platform/reserve.server";
import type { Key } from "~/platform/store/keys.server";
import { tempKey } from "~/platform/store/keys.server";
import { store } from "~/platform/store/store.server";
import { isCompressible, mayNeedCharset, mediaTypeOf, withCharset } from "./media-types";

/** A stored file that never changes, ready to send. */
export interface Asset {
  /** The bytes, when the file is small enough to keep in memory, or else where they are stored. */
  source: Buffer | Key;
  size: number;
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

const assets = siteCache(
  () =>
    new LRUCache<string, Asset, () => Promise<Asset>>({
      maxSize: 24 * MB,
      sizeCalculation: (asset) => (typeof asset.source === "string" ? 0 : asset.size) + KB,
      ignoreFetchAbort: true,
      fetchMethod: (_path, _stale, { context: load }) => load(),
    }),
);

function cached(path: string, load: () => Promise<Asset>): Asset | Promise<Asset> {
  return assets().get(path) ?? assets().forceFetch(path, { context: load });
}

export async function storedAsset(key: Key, type: string, modified: Date): Promise<Asset> {
  return cached(key, () => describe(key, type, modified));
}

export async function courseAsset(course: Package, files: PackageFiles, file: PackageFile): Promise<Asset> {
  return cached(`${course.id}/${file.path}`, async () => {
    const precompressed = unityEncoding(files, file);
    const type = mediaTypeOf(precompressed ? file.path.replace(/\.\w+$/, "") : file.path);
    const key = files.keyOf(file);
    const asset = await describe(key, type, course.createdAt);
    if (precompressed) return { ...asset, encoding: precompressed };

    if (mayNeedCharset(type)) {
      const head = typeof asset.source === "string" ? await store.readHead(key, SNIFFED) : asset.source;
      asset.type = withCharset(type, head, head.length === asset.size);
    }
    // A sample lies in the installed package, which is never written to, and changes with each release.
    if (findSampleById(course.id)) return { ...asset, etag: `"${course.createdAt.getTime()}"` };
    if (isCompressible(type) && asset.size >= COMPRESSED_SIZES.min && asset.size <= COMPRESSED_SIZES.max) {
      asset.compressed = async (coding) => {
        const { compressed: folder } = storedPackage(course.id);
        const copy: Key = `${folder}/${nameFor(file.path)}.${coding}`;
        const load = async (): Promise<Asset> => {
          if (!(await store.exists(copy))) await compress(key, coding, folder, copy);
          return { ...(await describe(copy, asset.type, course.createdAt)), encoding: coding };
        };
        // On a full disk the file is still sent, as it is.
        return Promise.resolve(cached(copy, load)).catch(() => undefined);
      };
    }
    return asset;
  });
}

/** Unity's web builds ship `.br` or `.gz` files that the server is expected to label as such. */
function unityEncoding(files: PackageFiles, file: PackageFile): string | undefined {
  const [, extension] = /\.(?:js|wasm|data|json)\.(br|gz)$/i.exec(file.path) ?? [];
  if (
    !extension ||
    !files.all.some(({ path }) => path.endsWith(".loader.js") && folderOf(path) === folderOf(file.path))
  )
    return undefined;
  return extension.toLowerCase() === "br" ? "br" : "gzip";
}

async function describe(key: Key, type: string, modified: Date): Promise<Asset> {
  const size = await store.size(key);
  const source = size <= MAX_CACHED_BYTES ? await store.read(key) : key;
  return { source, size, type, etag: `"${nameFor(key)}"`, modified: modified.toUTCString() };
}

/** Compressed on first request, once, and kept beside the package. */
async function compress(source: Key, coding: Coding, folder: Key, copy: Key): Promise<void> {
  refuseIfNoRoomFor(await store.size(source));
  const temporary = tempKey();
  try {
    await pipeline(store.readStream(source), CODINGS[coding](), store.writeStream(temporary));
    await store.makeFolder(folder);
    await store.move(temporary, copy);
  } finally {
    await store.remove(temporary);
  }
}

function nameFor(path: string): string {
  return createHash("sha256").update(path).digest("hex").slice(0, 32);
}
