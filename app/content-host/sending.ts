import type { FileHandle } from "node:fs/promises";
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from "node:http";
import fresh from "fresh";
import Negotiator from "negotiator";
import parseRange from "range-parser";
import { KB, MB } from "~/platform/format";
import { store } from "~/platform/store/store.server";
import { type Asset, CODINGS, type Coding } from "./assets";
import type { ContentRequest } from "./exchange";

interface Span {
  start: number;
  length: number;
}

const READ_SIZES = { small: 64 * KB, large: MB };
const PROMPT_MS = 30;

/** Large buffers are lent for one write each. Clients that stall can hold no more than these, however many there are. */
const bufferPool = { left: 20, idle: [] as Buffer[] };

/** Sends a file, honouring conditional requests, byte ranges and compression. */
export async function sendAsset({ request, response }: ContentRequest, stored: Asset, caching: string): Promise<void> {
  const { adapted } = stored;
  const plain = (adapted && request.headers.accept?.includes(adapted.accept) && (await adapted.load())) || stored;
  const coding = plain.compressed && !request.headers.range && acceptedCoding(request);
  const asset = (coding && (await plain.compressed?.(coding))) || plain;
  const headers: OutgoingHttpHeaders = { "Cache-Control": caching, ETag: asset.etag, "Last-Modified": asset.modified };
  if (adapted) headers.Vary = "Accept, Accept-Encoding";
  else if (plain.compressed) headers.Vary = "Accept-Encoding";

  if (failsPrecondition(request, asset)) return void response.writeHead(412, { "Content-Length": 0 }).end();
  if (isFresh(request, asset)) return void response.writeHead(304, headers).end();

  const range = rangeOf(request, asset);
  if (range === "unsatisfiable") {
    return void response.writeHead(416, { "Content-Range": `bytes */${asset.size}`, "Content-Length": 0 }).end();
  }

  const span = range ?? { start: 0, length: asset.size };
  Object.assign(headers, { "Content-Type": asset.type, "Content-Length": span.length, "Accept-Ranges": "bytes" });
  if (asset.encoding) headers["Content-Encoding"] = asset.encoding;
  if (range) headers["Content-Range"] = `bytes ${span.start}-${span.start + span.length - 1}/${asset.size}`;
  const status = range ? 206 : 200;

  if (request.method === "HEAD") return void response.writeHead(status, headers).end();
  if (typeof asset.source !== "string")
    return void response.writeHead(status, headers).end(asset.source.subarray(span.start, span.start + span.length));
  const file = await store.open(asset.source);
  try {
    await pump(file, span, response.writeHead(status, headers));
  } finally {
    await file.close();
  }
}

function acceptedCoding(request: IncomingMessage): Coding | undefined {
  const codings = Object.keys(CODINGS) as Coding[];
  const accepted = new Negotiator(request).encodings(codings);
  return codings.find((coding) => accepted.includes(coding));
}

/** The request's own Cache-Control is for caches, not for the origin, so only the validators are compared. */
function isFresh({ headers }: IncomingMessage, asset: Asset): boolean {
  const validators = { "if-none-match": headers["if-none-match"], "if-modified-since": headers["if-modified-since"] };
  return fresh(validators, { etag: asset.etag, "last-modified": asset.modified });
}

function failsPrecondition({ headers }: IncomingMessage, asset: Asset): boolean {
  const match = headers["if-match"];
  if (match) return match.trim() !== "*" && !match.split(/\s*,\s*/).includes(asset.etag);
  const since = headers["if-unmodified-since"];
  return since !== undefined && Date.parse(asset.modified) > Date.parse(since);
}

/** Several ranges, a malformed one or a stale If-Range all get the whole file. */
function rangeOf({ headers }: IncomingMessage, asset: Asset): Span | "unsatisfiable" | undefined {
  const condition = headers["if-range"];
  if (!headers.range?.startsWith("bytes=") || (condition && condition !== asset.etag && condition !== asset.modified)) {
    return undefined;
  }
  const lastBytes = Number(/^bytes=-(\d+)$/.exec(headers.range)?.[1]);
  const ranges = parseRange(asset.size, lastBytes > asset.size ? "bytes=0-" : headers.range, { combine: true });
  if (ranges === -1) return "unsatisfiable";
  const [only, another] = ranges === -2 ? [] : ranges;
  return only && !another ? { start: only.start, length: only.end - only.start + 1 } : undefined;
}

/** Large reads are fast and small ones are cheap to hold, so reads are large only while the client keeps up. */
async function pump(file: FileHandle, { start, length }: Span, response: ServerResponse): Promise<void> {
  const own = Buffer.allocUnsafeSlow(READ_SIZES.small);
  let keepsUp = false;
  for (let sent = 0; sent < length && !response.destroyed; ) {
    const large = keepsUp && bufferPool.left > 0 ? acquireBuffer() : undefined;
    const buffer = large ?? own;
    try {
      const { bytesRead } = await file.read(buffer, 0, Math.min(buffer.length, length - sent), start + sent);
      if (bytesRead === 0) throw new Error("A stored file is shorter than it was.");
      const began = performance.now();
      await written(response, buffer.subarray(0, bytesRead));
      sent += bytesRead;
      keepsUp = performance.now() - began < PROMPT_MS;
    } finally {
      if (large) releaseBuffer(large);
    }
  }
  response.end();
}

function acquireBuffer(): Buffer {
  bufferPool.left--;
  return bufferPool.idle.pop() ?? Buffer.allocUnsafeSlow(READ_SIZES.large);
}

function releaseBuffer(buffer: Buffer): void {
  bufferPool.left++;
  bufferPool.idle.push(buffer);
}

function written(response: ServerResponse, bytes: Buffer): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      response.off("close", done);
      resolve();
    };
    response.on("close", done).write(bytes, done);
  });
}
