import { randomBytes } from "node:crypto";
import type { EntryContext, HandleDataRequestFunction, HandleErrorFunction } from "@remix-run/node";
import { isRouteErrorResponse } from "@remix-run/react";
import { deferScripts } from "./http/deferred-scripts.server";
import { type FramedBy, setPageHeaders, setPrivateCaching } from "./http/headers.server";
import { keepPage } from "./http/page-cache.server";
import { subjectsOf } from "./http/public-pages.server";
import { renderPage } from "./http/rendering.server";
import { hashScripts } from "./http/script-hashes.server";
import { logError } from "./platform/log.server";

export { startServer } from "./listeners.server";

const FRAMED_BY: Record<string, FramedBy> = { "routes/embed.$id": "anyone", "routes/project.preview": "self" };

export default async function handleRequest(
  request: Request,
  status: number,
  headers: Headers,
  context: EntryContext,
): Promise<Response> {
  const marker = randomBytes(16).toString("base64");
  const routeId = context.staticHandlerContext.matches.at(-1)?.route.id ?? "";
  const rendered = await renderPage(context, request.url, marker);
  const { html, sources } = hashScripts(deferScripts(rendered, routeId, marker), marker);
  setPageHeaders(headers, request, sources, FRAMED_BY[routeId] ?? "none");
  const subjects = subjectsOf(routeId, context);
  if (subjects) keepPage(request, html, headers, subjects);
  return new Response(html, { status, headers });
}

export const handleDataRequest: HandleDataRequestFunction = (response, { request }) => {
  setPrivateCaching(response.headers, request);
  return response;
};

export const handleError: HandleErrorFunction = (error, { request }) => {
  if (!request.signal.aborted && !isRouteErrorResponse(error)) logError(`answering a ${request.method} request`, error);
};
