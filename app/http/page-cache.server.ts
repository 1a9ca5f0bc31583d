import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from "node:http";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { LRUCache } from "lru-cache";
import Negotiator from "negotiator";
import { siteCache } from "~/platform/caches.server";
import { config } from "~/platform/config.server";
import { KB, MINUTE } from "~/platform/format";
import { hasChangedSince, publicChangeCount } from "~/platform/public-changes.server";
import { addressAskedFor } from "./connection.server";

/** Takes a miss's key, and the moment at which it arrived, through Remix to `keepPage`. */
export const MISS_HEADER = "x-coursefolio-miss";

/** A page is compressed on the thread that sends it, so a very long one is left to Express. */
const MAX_PAGE_BYTES = 512 * KB;
/** For what changes with no write, which is the year in the search's filters. */
const TTL = 10 * MINUTE;

const CODINGS = {
  br: (html: Buffer) => brotliCompressSync(html, { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } }),
  gzip: (html: Buffer) => gzipSync(html),
  identity: (html: Buffer) => html,
};
type Coding = keyof typeof CODINGS;

interface Page {
  html: Buffer;
  headers: OutgoingHttpHeaders;
  /** Each is made when it is first asked for. */
  bodies: Partial<Record<Coding, Buffer>>;
  /** Whose changes put it out of date. */
  subjects: string[];
  asOf: number;
}

const pages = siteCache(
  () =>
    new LRUCache<string, Page>({
      maxSize: config().pageCacheBytes,
      // The two compressed copies together are smaller than the page.
      sizeCalculation: ({ html }, key) => 2 * (html.length + key.length) + 4 * KB,
      ttl: TTL,
    }),
);

/** The way to answer the request, if its page is kept and still true. Otherwise the request is marked for `keepPage`. */
export function findPage(request: IncomingMessage): ((response: ServerResponse) => void) | undefined {
  const { method, headers } = request;
  if (config().pageCacheBytes === 0 || (method !== "GET" && method !== "HEAD") || "cookie" in headers) return undefined;
  const [key, now] = [addressAskedFor(request), publicChangeCount()];
  const page = pages().get(key);
  if (page && !hasChangedSince(page.asOf, page.subjects)) return (response) => send(page, request, response);

  pages().delete(key);
  headers[MISS_HEADER] = `${now} ${key}`;
  return undefined;
}

/** A page counts as of its request's arrival, so a change made while it was rendered puts it out of date too. */
export function keepPage(request: Request, html: string, headers: Headers, subjects: string[]): void {
  const [, asOf, key] = /^(\d+) (.*)$/s.exec(request.headers.get(MISS_HEADER) ?? "") ?? [];
  if (!key || headers.has("Set-Cookie") || Buffer.byteLength(html) > MAX_PAGE_BYTES) return;
  pages().set(key, {
    html: Buffer.from(html),
    headers: { ...Object.fromEntries(headers), Vary: "Accept-Encoding", "Cache-Status": "Coursefolio; hit" },
    bodies: {},
    subjects,
    asOf: Number(asOf),
  });
}

function send(page: Page, request: IncomingMessage, response: ServerResponse): void {
  const codings = Object.keys(CODINGS) as Coding[];
  const accepted = new Negotiator(request).encodings(codings);
  const coding = codings.find((one) => accepted.includes(one)) ?? "identity";
  page.bodies[coding] ??= CODINGS[coding](page.html);
  const body = page.bodies[coding];
  if (coding !== "identity") response.setHeader("Content-Encoding", coding);
  response.writeHead(200, { ...page.headers, "Content-Length": body.length }).end(body);
}
