import type { IncomingMessage, ServerResponse } from "node:http";
import { domainAt } from "~/domain/own-domains/records.server";

/**
 * A proxy keeps a removed domain's certificate, and would go on sending it to the whole app. So it marks each request
 * that is not for one of the site's own names. Anyone may send this header, since it only takes away.
 */
export function isStray({ headers }: IncomingMessage): boolean {
  return "x-member-domains-only" in headers && !domainAt(URL.parse(`http://${headers.host}`)?.hostname ?? "");
}

export function refuseStray(response: ServerResponse): void {
  response
    .writeHead(404, { "Content-Type": "text/plain; charset=utf-8", "Cache-Control": "no-store" })
    .end("There is no portfolio at this address.\n");
}
