import type { IncomingMessage } from "node:http";
import proxyAddr from "proxy-addr";
import type { Origins } from "~/domain/accounts/viewer";
import { config } from "~/platform/config.server";

const ADDRESS_HEADER = "x-coursefolio-address";
const ORIGIN_HEADER = "x-coursefolio-origin";
const PROTOCOL_HEADER = "x-coursefolio-protocol";

/** `remix-serve` passes on nothing about the socket, so these headers carry it. Any that came with the request are replaced. */
export function describeConnection(request: IncomingMessage): void {
  const { trustsProxy } = config();
  const proxied = trustsProxy(request.socket.remoteAddress ?? "", 0);
  const forwardedProtocol = String(request.headers["x-forwarded-proto"]).split(",")[0]?.trim();
  request.headers[ADDRESS_HEADER] = proxyAddr(request, trustsProxy) ?? "";
  request.headers[PROTOCOL_HEADER] = proxied && forwardedProtocol === "https" ? "https:" : "http:";
  // Remix's own origin check responds with 500 and misses resource routes, so the audience wrapper alone gets to see this.
  request.headers[ORIGIN_HEADER] = request.headers.origin;
  delete request.headers.origin;
  // Remix's adapter believes this header from anyone. A proxy must pass on the original Host.
  delete request.headers["x-forwarded-host"];
}

/** All of a described request that a stranger's page can depend on. */
export function addressAskedFor({ headers, url }: IncomingMessage): string {
  return JSON.stringify([headers[PROTOCOL_HEADER], headers.host, url]);
}

export function clientAddress(request: Request): string {
  return (request.headers.get(ADDRESS_HEADER) ?? "").replace(/^::ffff:(?=\d+\.)/, "");
}

/** What is not configured comes from the request's host name, so a laptop and a LAN need no settings. */
export function originsOf(request: Request): Origins {
  const { appUrl, contentUrl, contentPort } = config();
  const app = new URL(appUrl ?? `${request.headers.get(PROTOCOL_HEADER) ?? "http:"}//${new URL(request.url).host}`);
  return { app: app.origin, content: contentUrl ?? `${app.protocol}//${app.hostname}:${contentPort}` };
}

export function isSecure(request: Request): boolean {
  return originsOf(request).app.startsWith("https:");
}

/** SameSite cookies do not help here: the content origin is the same site. */
export function isCrossOrigin(request: Request): boolean {
  const site = request.headers.get("Sec-Fetch-Site");
  if (site && site !== "same-origin" && site !== "none") return true;
  const origin = request.headers.get(ORIGIN_HEADER);
  if (origin === null || origin === originsOf(request).app) return false;
  return URL.parse(origin)?.host !== new URL(request.url).host;
}
