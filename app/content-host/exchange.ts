import type { IncomingMessage, ServerResponse } from "node:http";
import type { Grant } from "~/domain/files/grants.server";

export interface Exchange {
  request: IncomingMessage;
  response: ServerResponse;
  /** What follows the grant, still percent-encoded. */
  path: string;
  /** With its question mark, or empty. */
  query: string;
}

/** Cached copies of a public file close within five minutes. A private file is checked on every use. */
export function cachingFor(grant: Grant): string {
  return grant.reason.kind === "public" ? "public, max-age=300" : "private, no-cache";
}

export function redirect({ response, query }: Exchange, path: string): void {
  response.writeHead(307, { Location: path + query, "Cache-Control": "no-store", "Content-Length": 0 }).end();
}
