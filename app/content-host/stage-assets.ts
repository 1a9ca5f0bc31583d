import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { STAGE } from "~/domain/courses/paths";
import type { PrefetchFile } from "~/domain/courses/prefetch/list";
import { kindOf } from "~/domain/courses/prefetch/wanted";
import type { StageNeeds } from "~/stage/prefetch/plan";
import { type Asset, CODINGS, type Coding, cached } from "./assets";
import type { ContentRequest } from "./exchange";
import { mediaTypeOf } from "./media-types";
import { sendProblem } from "./problems";
import { sendAsset } from "./sending";

const FOLDER = "build/stage";
/** About what is left of a script once it is compressed. */
const COMPRESSED_SHARE = 0.3;
/** A worker obeys the policy on its own script, not its page's. The PDF viewer's decodes pictures with WebAssembly. */
const PDF_WORKER_POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'";

const assets = new Map<string, Asset>();
/** The PDF viewer's files are several megabytes, so they are read when asked for. Their digest stands in for them. */
const onDemand = new Set<string>();
let version = "";

/** The stage's own scripts and styles, which need no grant. Their address changes whenever they do. */
export async function loadStageAssets(): Promise<void> {
  const hash = createHash("sha256");
  assets.clear();
  onDemand.clear();
  const paths = await readdir(FOLDER, { recursive: true });
  for (const name of paths
    .filter((path) => /\.\w+$/.test(path))
    .map((path) => path.replaceAll("\\", "/"))
    .sort()) {
    if (name.startsWith("pdf/") && name !== "pdf/digest.txt") {
      onDemand.add(name);
      continue;
    }
    const bytes = await readFile(join(FOLDER, name));
    hash.update(bytes);
    assets.set(name, inMemory(name, bytes));
  }
  version = hash.digest("hex").slice(0, 12);
}

export function stageAssetsPath(): string {
  return `/${STAGE}/${version}/`;
}

export function stageAssetsFor(kind: keyof StageNeeds): PrefetchFile[] {
  const needs: StageNeeds = JSON.parse(String(assets.get("prefetch/needs.json")?.source));
  return needs[kind].map((name) => ({
    url: stageAssetsPath() + name,
    bytes: Math.round((assets.get(name)?.size ?? 0) * COMPRESSED_SHARE),
    as: kindOf(name),
  }));
}

/** The stage's own modules, without those of a player that it frames. */
export function stageModulesFor(kind: keyof StageNeeds): string[] {
  return stageAssetsFor(kind).flatMap(({ url }) => (url.endsWith(".js") && !url.includes("/h5p/") ? url : []));
}

export async function serveStageAsset(exchange: ContentRequest): Promise<void> {
  const name = exchange.path.startsWith(`${version}/`) ? exchange.path.slice(version.length + 1) : "";
  const asset = onDemand.has(name) ? await readOnDemand(name) : assets.get(name);
  if (!asset) return sendProblem(exchange.response, "missing");
  exchange.response.setHeader("X-Content-Type-Options", "nosniff");
  if (name === "pdf/worker.js") exchange.response.setHeader("Content-Security-Policy", PDF_WORKER_POLICY);
  return sendAsset(exchange, asset, "public, max-age=31536000, immutable");
}

function readOnDemand(name: string): Asset | Promise<Asset> {
  return cached(stageAssetsPath() + name, async () => inMemory(name, await readFile(join(FOLDER, name))));
}

function inMemory(name: string, bytes: Buffer): Asset {
  const plain = {
    size: bytes.length,
    source: bytes,
    type: mediaTypeOf(name),
    etag: '"plain"',
    modified: new Date().toUTCString(),
  };
  const copies: Partial<Record<Coding, Promise<Asset>>> = {};
  const compress = async (coding: Coding): Promise<Asset> => {
    const packed = await buffer(CODINGS[coding]().end(bytes));
    return { ...plain, source: packed, size: packed.length, etag: `"${coding}"`, encoding: coding };
  };
  return {
    ...plain,
    compressed(coding) {
      copies[coding] ??= compress(coding);
      return copies[coding];
    },
  };
}
