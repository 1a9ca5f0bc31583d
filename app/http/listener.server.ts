import { subscribe } from "node:diagnostics_channel";
import type { IncomingMessage, RequestListener, Server, ServerResponse } from "node:http";
import { createRequire } from "node:module";
import { describeConnection } from "./connection.server";
import { setBaseHeaders } from "./headers.server";
import { findPage, MISS_HEADER } from "./page-cache.server";
import { isStray, refuseStray } from "./stray-hosts.server";

const DRAIN_MS = 30_000;

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

interface Morgan {
  (format: string): Middleware;
  token(name: string, read: (request: IncomingMessage) => string): void;
}

/**
 * `remix-serve` keeps its server to itself, so it is reached through one of Node's diagnostics channels.
 * It must be the next server to listen.
 */
export function adoptAppServer(): Promise<Server> {
  return new Promise((resolve, reject) => {
    let app: Server | undefined;
    subscribe("tracing:net.server.listen:asyncStart", (message) => {
      if (app) return;
      const { server } = message as { server: Server };
      app = server;
      // The default of five minutes would cut off a slow upload. The body's reader drops one that stalls.
      server.requestTimeout = 0;
      goAheadOfExpress(server);
      server.once("listening", () => resolve(server)).once("error", reject);
    });
  });
}

/** A page from the cache, or the refusal of a stray host, is logged and sent here. Everything else goes on to Express. */
function goAheadOfExpress(server: Server): void {
  const [express] = server.listeners("request") as [RequestListener];
  const log = requestLog();
  server.off("request", express).on("request", (request, response) => {
    prepareRequest(request, response);
    const answer = isStray(request) ? refuseStray : findPage(request);
    if (answer) log(request, response, () => answer(response));
    else express(request, response);
  });
}

/** What each of the app's requests needs before Remix sees it. */
export function prepareRequest(request: IncomingMessage, response: ServerResponse): void {
  describeConnection(request);
  delete request.headers[MISS_HEADER];
  escapeStrayPercents(request);
  dropDataParameter(request);
  setBaseHeaders(response);
  response.once("finish", () => dropUnreadBody(request));
}

/** Express would answer a path that it cannot decode itself, with neither our error page nor the API's JSON. */
function escapeStrayPercents(request: IncomingMessage): void {
  request.url = request.url?.replace(/^[^?]*/, (path) => {
    try {
      decodeURIComponent(path);
      return path;
    } catch {
      return path.replaceAll("%", "%25");
    }
  });
}

/** `?_data=` asks Remix for its older data format, which fails under single fetch. Nothing of ours sends it. */
function dropDataParameter(request: IncomingMessage): void {
  const [, path, query] = /^([^?]*)\?(.*)$/s.exec(request.url ?? "") ?? [];
  const params = new URLSearchParams(query);
  if (!params.has("_data")) return;
  params.delete("_data");
  request.url = `${path}?${params}`;
}

/**
 * A request that is refused early is still arriving, and Remix has stopped reading it. A client may not look at the
 * answer until it has sent the rest, so the rest is read and dropped, for a while.
 */
function dropUnreadBody(request: IncomingMessage): void {
  if (request.complete) return;
  const timer = setTimeout(() => request.complete || request.destroy(), DRAIN_MS).unref();
  request
    .removeAllListeners("data")
    .once("end", () => clearTimeout(timer))
    .resume();
}

/** `remix-serve` logs every URL through morgan. Queries and share links' tokens are secret, so they are left out. */
function requestLog(): Middleware {
  const serve = createRequire(import.meta.url).resolve("@remix-run/serve/package.json");
  const morgan: Morgan = createRequire(serve)("morgan");
  morgan.token(
    "url",
    (request) => request.url?.split("?")[0]?.replace(/^\/+(s|r|review-mail)\/+[^/]+/i, "/$1/…") ?? "",
  );
  return morgan("tiny");
}
