import { createHash } from "node:crypto";
import { constants, createBrotliCompress, createGzip } from "node:zlib";
import { LRUCache } from "lru-cache";
import { siteCache } from "~/platform/caches.server";
import { KB, MB } from "~/platform/format";
import type { Key } from "~/platform/store/keys.server";
import { store } from "~/platform/store/store.server";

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
  /** What a browser gets when it asks for the file as a page or a style sheet. A script that fetches it gets it as it is. */
  adapted?: { accept: string; load(): Promise<Asset | undefined> };
}

/** Best first. These settings came out smallest on real exports, for about the time that `gzip -6` takes. */
export const CODINGS = {
  br: () => createBrotliCompress({ params: { [constants.BROTLI_PARAM_QUALITY]: 6 } }),
  gzip: () => createGzip({ level: 9, memLevel: 6 }),
};

export type Coding = keyof typeof CODINGS;

const MAX_CACHED_BYTES = 256 * KB;

const assets = siteCache(
  () =>
    new LRUCache<string, Asset, () => Promise<Asset>>({
      maxSize: 24 * MB,
      sizeCalculation: (asset) => (typeof asset.source === "string" ? 0 : asset.size) + KB,
      ignoreFetchAbort: true,
      fetchMethod: (_path, _stale, { context: load }) => load(),
    }),
);

export function cached(path: string, load: () => Promise<Asset>): Asset | Promise<Asset> {
  return assets().get(path) ?? assets().forceFetch(path, { context: load });
}

export async function storedAsset(key: Key, type: string, modified: Date): Promise<Asset> {
  return cached(key, () => describe(key, type, modified));
}

export async function describe(key: Key, type: string, modified: Date): Promise<Asset> {
  const size = await store.size(key);
  const source = size <= MAX_CACHED_BYTES ? await store.read(key) : key;
  return { source, size, type, etag: `"${nameFor(key)}"`, modified: modified.toUTCString() };
}

export function nameFor(path: string): string {
  return createHash("sha256").update(path).digest("hex").slice(0, 32);
}
