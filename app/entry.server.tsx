import { randomBytes } from "node:crypto";
import type { EntryContext, HandleDataRequestFunction, HandleErrorFunction } from "@remix-run/node";
import { isRouteErrorResponse } from "@remix-run/react";
import { deferScripts } from "./http/deferred-scripts.server";
import { type FramedBy, setPageHeaders, setPrivateCaching } from "./http/headers.server";
import { renderPage } from "./http/rendering.server";
import { logError } from "./platform/log.server";

export { startServer } from "./listeners.server";

const FRAMED_BY: Record<string, FramedBy> = { "routes/embed.$id": "anyone", "routes/project.preview": "self" };

export default async function handleRequest(
  request: Request,
  status: number,
  headers: Headers,
  context: EntryContext,
): Promise<Response> {
  const nonce = randomBytes(16).toString("base64");
  const routeId = context.staticHandlerContext.matches.at(-1)?.route.id ?? "";
  setPageHeaders(headers, request, nonce, FRAMED_BY[routeId] ?? "none");
  const html = await renderPage(context, request.url, nonce);
  return new Response(deferScripts(html, routeId, nonce), { status, headers });
}

export const handleDataRequest: HandleDataRequestFunction = (response, { request }) => {
  setPrivateCaching(response.headers, request);
  return response;
};

export const handleError: HandleErrorFunction = (error, { request }) => {
  if (!request.signal.aborted && !isRouteErrorResponse(error)) logError(`answering a ${request.method} request`, error);
};
