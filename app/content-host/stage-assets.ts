import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { STAGE } from "~/domain/courses/paths";
import type { Asset } from "./assets";
import type { Exchange } from "./exchange";
import { mediaTypeOf } from "./media-types";
import { sendProblem } from "./problems";
import { sendAsset } from "./sending";

const FOLDER = "build/stage";

const assets = new Map<string, Asset>();
let version = "";

/** The stage's own scripts and styles, which need no grant. Their address changes whenever they do. */
export async function loadStageAssets(): Promise<void> {
  const hash = createHash("sha256");
  const paths = await readdir(FOLDER, { recursive: true });
  for (const name of paths
    .filter((path) => /\.\w+$/.test(path))
    .map((path) => path.replaceAll("\\", "/"))
    .sort()) {
    const bytes = await readFile(join(FOLDER, name));
    hash.update(bytes);
    assets.set(name, inMemory(name, bytes));
  }
  version = hash.digest("hex").slice(0, 12);
}

export function stageAssetsPath(): string {
  return `/${STAGE}/${version}/`;
}

export async function serveStageAsset(exchange: Exchange): Promise<void> {
  const asset = exchange.path.startsWith(`${version}/`) && assets.get(exchange.path.slice(version.length + 1));
  if (!asset) return sendProblem(exchange.response, "missing");
  exchange.response.setHeader("X-Content-Type-Options", "nosniff");
  return sendAsset(exchange, asset, "public, max-age=31536000, immutable");
}

function inMemory(name: string, bytes: Buffer): Asset {
  const plain = {
    path: name,
    size: bytes.length,
    bytes,
    type: mediaTypeOf(name),
    etag: '"plain"',
    modified: new Date().toUTCString(),
  };
  let compressed: Promise<Asset> | undefined;
  const compress = async (): Promise<Asset> => {
    const zipped = await promisify(gzip)(bytes);
    return { ...plain, bytes: zipped, size: zipped.length, etag: '"gzip"', encoding: "gzip" };
  };
  return {
    ...plain,
    compressed() {
      compressed ??= compress();
      return compressed;
    },
  };
}
