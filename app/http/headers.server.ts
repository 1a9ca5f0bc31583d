import type { ServerResponse } from "node:http";
import { isLoopback } from "~/platform/config.server";
import { isSecure, originsOf } from "./connection.server";

/**
 * A page that holds a private course URL asks for this. A course shares its origin with other courses, so one that
 * kept a pop-up open could otherwise reach into this tab's frame and read the URL.
 */
export const ISOLATED = { "Cross-Origin-Opener-Policy": "same-origin" };

/** For every response of the app's, static files included. */
export function setBaseHeaders(response: ServerResponse): void {
  response.setHeader("X-Content-Type-Options", "nosniff");
  // With no-referrer, browsers would post forms with `Origin: null`.
  response.setHeader("Referrer-Policy", "same-origin");
}

/** The embed is for other sites to frame, and the preview for the editor. */
export type FramedBy = "anyone" | "self" | "none";

export function setPageHeaders(headers: Headers, request: Request, scripts: string[], framedBy: FramedBy): void {
  const origins = originsOf(request);
  const content = sourceFor(origins.content);
  const anyHost = isSecure(request) ? "https:" : "https: http:";
  const policy = [
    "default-src 'self'",
    `script-src 'self' ${scripts.join(" ")}`,
    // Vite draws its error overlay with an inline style sheet.
    import.meta.env.DEV ? "style-src 'self' 'unsafe-inline'" : "style-src 'self'",
    "style-src-attr 'unsafe-inline'",
    // Members may give an avatar or an image by its address.
    `img-src 'self' data: ${anyHost}`,
    // The editor fetches pasted pictures. A page keeps its policy as the router moves on, so every page allows that.
    `connect-src 'self' blob: ${anyHost}`,
    `frame-src 'self' https: ${content}`,
    `media-src ${content}`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    ...(framedBy === "anyone" ? [] : [`frame-ancestors '${framedBy}'`]),
  ];
  headers.set("Content-Security-Policy", policy.join("; "));
  headers.set("Content-Type", "text/html; charset=utf-8");
  if (framedBy !== "anyone") headers.set("X-Frame-Options", framedBy === "self" ? "SAMEORIGIN" : "DENY");
  // Many SCORM courses save their progress in an unload handler, which Chromium runs only where it is allowed.
  headers.set("Permissions-Policy", "unload=*");
  setPrivateCaching(headers, request);

  if (isSecure(request)) headers.set("Strict-Transport-Security", "max-age=31536000");
  // Browsers ignore an opener policy on plain http, except on this machine, and complain about it.
  if (!isSecure(request) && !isLoopback(origins.app)) {
    headers.delete("Cross-Origin-Opener-Policy");
  } else if (!headers.has("Cross-Origin-Opener-Policy")) {
    headers.set("Cross-Origin-Opener-Policy", "same-origin-allow-popups");
  }
}

export function setPrivateCaching(headers: Headers, request: Request): void {
  const isSecret = request.headers.has("Cookie") || headers.get("Cache-Control")?.includes("no-store");
  headers.set("Cache-Control", isSecret ? "private, no-store" : "private, no-cache");
}

/** A policy can have `*` only as a whole label, and cannot name an IPv6 address at all. */
function sourceFor(origin: string): string {
  const { protocol, hostname, port } = new URL(origin);
  const host = hostname.replace(/^[^.]*\*[^.]*/, "*");
  return `${protocol}//${/^[a-z0-9*.-]+$/.test(host) ? host : "*"}${port && `:${port}`}`;
}
