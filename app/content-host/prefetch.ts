import { STAGE } from "~/domain/courses/paths";
import type { Opening } from "~/domain/courses/places/snapshot";
import type { PrefetchFile } from "~/domain/courses/prefetch/list";
import { prefetchListOf } from "~/domain/courses/prefetch/lists.server";
import type { OpenCourse } from "~/domain/uploads/grant-access.server";
import { prefetchPage } from "~/stage/prefetch/page";
import { PREFETCH } from "~/stage/prefetch/plan";
import { type ContentRequest, sendOwnPage } from "./exchange";
import { stageAssetsFor, stageAssetsPath } from "./stage-assets";

export const PREFETCH_PAGE = STAGE + PREFETCH;

const POLICY = "default-src 'self'";

/** Browsers keep a cache for each frame's site within each page's, so only a frame of this host's can fill the stage's. */
export async function servePrefetch(exchange: ContentRequest, open: OpenCourse, stop?: Opening): Promise<void> {
  const files = isWanted(exchange) ? await filesFor(open, stop) : [];
  const pageAccept = exchange.request.headers.accept ?? "";
  exchange.response.defaultHeaders["Content-Security-Policy"] = POLICY;
  sendOwnPage(exchange, prefetchPage({ files, pageAccept }, stageAssetsPath()));
}

/** A course that plays in its own tab shares a cache with the page only where the two are of one site. */
function isWanted({ request: { headers }, query }: ContentRequest): boolean {
  const isForOtherCache = new URLSearchParams(query).has("tab") && headers["sec-fetch-site"] === "cross-site";
  return !/^on\b/i.test(String(headers["save-data"])) && !isForOtherCache;
}

async function filesFor({ course, token }: OpenCourse, stop: Opening | undefined): Promise<PrefetchFile[]> {
  const page = stop?.snapshot?.page;
  const destination = stop && { placeId: stop.placeId, page: page?.startsWith("#") ? undefined : page };
  const { files } = await prefetchListOf(course, destination);
  return [
    ...stageAssetsFor(stop ? "stop" : course.outline.standard),
    ...files.map((file) => ({ ...file, url: `/${token}/${file.url}` })),
  ];
}
