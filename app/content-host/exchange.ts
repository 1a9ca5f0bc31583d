import { type IncomingMessage, type OutgoingHttpHeaders, ServerResponse } from "node:http";
import type { Grant } from "~/domain/files/grants.server";
import { REFERRER_POLICY } from "~/stage/course-window/contract";

/** One `setHeader` puts every header of a response on Node's slower path, which shows when serving small files. */
export class ContentResponse<Request extends IncomingMessage = IncomingMessage> extends ServerResponse<Request> {
  /** Sent whatever the status turns out to be. */
  readonly defaultHeaders: OutgoingHttpHeaders = { "Referrer-Policy": REFERRER_POLICY };

  override writeHead(status: number, headers?: unknown): this {
    return super.writeHead(status, Object.assign(this.defaultHeaders, headers));
  }
}

export interface ContentRequest {
  request: IncomingMessage;
  response: ContentResponse;
  /** What follows the grant, still percent-encoded. */
  path: string;
  /** With its question mark, or empty. */
  query: string;
}

/** Cached copies of a public file close within five minutes. A private file is checked on every use. */
export function cachingFor(grant: Grant): string {
  return grant.reason.kind === "public" ? "public, max-age=300" : "private, no-cache";
}

export function redirect({ response, query }: ContentRequest, path: string): void {
  response.writeHead(307, { Location: path + query, "Cache-Control": "no-store", "Content-Length": 0 }).end();
}

/** A page of ours under a grant, which is made afresh for each request. */
export function sendOwnPage({ response }: ContentRequest, page: string): void {
  response.writeHead(200, {
    "Content-Type": "text/html; charset=utf-8",
    "Content-Length": Buffer.byteLength(page),
    "Cache-Control": "private, no-cache",
    "X-Content-Type-Options": "nosniff",
  });
  response.end(page);
}
