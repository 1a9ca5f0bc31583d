import type { PackageFile, PackageFiles } from "~/domain/courses/package-files.server";
import { decodePath, encodePath, isPage, joinPath, STAGE } from "~/domain/courses/paths";
import type { Opening } from "~/domain/courses/places/snapshot";
import { knownPrefetchListOf } from "~/domain/courses/prefetch/lists.server";
import { findRoot } from "~/domain/courses/roots.server";
import { findSampleById } from "~/domain/courses/samples";
import { stagePlanOf, startOf } from "~/domain/courses/stage-plan.server";
import { coverKey, filesOfPackage } from "~/domain/courses/storage.server";
import { openingOf } from "~/domain/projects/tour/records.server";
import { commentOpening } from "~/domain/reviews/places.server";
import { sampleOpening } from "~/domain/samples/tours";
import type { OpenCourse } from "~/domain/uploads/grant-access.server";
import { FROM_ROOT, ISOLATED } from "~/stage/course-window/contract";
import { stagePage } from "~/stage/page";
import { storedAsset } from "./assets";
import { countForLink } from "./counting";
import { courseAsset, homeOf } from "./course-assets";
import { type ContentRequest, cachingFor, redirect, sendOwnPage } from "./exchange";
import { PREFETCH_PAGE, servePrefetch } from "./prefetch";
import { sendProblem } from "./problems";
import { sendAsset } from "./sending";
import { stageAssetsPath, stageModulesFor } from "./stage-assets";

/** What SharedArrayBuffer needs. It also blocks most outside embeds, so a course gets it only at an address of its own. */
const CROSS_ORIGIN_ISOLATION = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

export async function serveCourse(exchange: ContentRequest, open: OpenCourse): Promise<void> {
  const { response } = exchange;
  const { course, grant } = open;
  response.defaultHeaders["Permissions-Policy"] = "unload=*";
  response.defaultHeaders["X-Robots-Tag"] = "noindex";
  if (open.token.endsWith(ISOLATED)) Object.assign(response.defaultHeaders, CROSS_ORIGIN_ISOLATION);
  if (exchange.path === STAGE) return serveStage(exchange, open);
  if (exchange.path === PREFETCH_PAGE)
    return servePrefetch(exchange, open, openingAsked(open, new URLSearchParams(exchange.query)));
  if (exchange.path.startsWith(FROM_ROOT))
    return redirectUnderGrant({ ...exchange, path: exchange.path.slice(FROM_ROOT.length) }, open);
  if (exchange.path.startsWith(`${STAGE}/`)) return serveCover(exchange, open);

  const files = await filesOfPackage(course.id);
  const path = joinPath("", decodePath(exchange.path));
  const isFolder = exchange.path === "" || exchange.path.endsWith("/");
  const file = isFolder ? indexOf(files, path) : files.find(path);
  if (file && (exchange.path !== "" || exchange.request.url?.startsWith(`/${open.token}/`))) {
    // Lets a page be fetched ahead in a frame where it may load nothing.
    if (isPage(file.path)) response.defaultHeaders["Allow-CSP-From"] = "*";
    return sendAsset(exchange, await courseAsset(course, files, file), cachingFor(grant));
  }

  if (path === "") return redirect(exchange, `/${open.token}/${startOf(course.outline).split(/[?#]/)[0]}`);
  if (indexOf(files, path)) return redirect(exchange, `/${open.token}/${encodePath(path)}/`);
  sendProblem(response, "missing");
}

/** Serves a root-relative URL that a script made, or that was asked for with only its Referer to show the grant. */
export async function redirectUnderGrant(exchange: ContentRequest, { course, token }: OpenCourse): Promise<void> {
  const [files, home] = [await filesOfPackage(course.id), homeOf(course)];
  const { folder, cut } = findRoot(files, home, exchange.path) ?? { folder: home, cut: 0 };
  redirect(exchange, `/${token}/${encodePath(folder)}${exchange.path.split("/").slice(cut).join("/")}`);
}

function indexOf(files: PackageFiles, folder: string): PackageFile | undefined {
  return files.find(joinPath("", `${folder}/index.html`)) ?? files.find(joinPath("", `${folder}/index.htm`));
}

async function serveStage(exchange: ContentRequest, open: OpenCourse): Promise<void> {
  const { kind, proof } = open.grant.reason;
  const files = await filesOfPackage(open.course.id);
  const query = new URL(exchange.request.url ?? "", "http://stage").searchParams;
  const opening = openingAsked(open, query);
  const isApart = opening !== undefined || query.has("apart");
  if (!isApart) countForLink(exchange, open, "played");
  const page = stagePage(
    {
      ...stagePlanOf(open.course, files),
      isApart,
      opening,
      countedFor: kind === "share" && !isApart ? proof : undefined,
      hasThreads: looksThreaded(files),
      codeBytes: knownPrefetchListOf(open.course)?.codeBytes,
    },
    stageAssetsPath(),
    stageModulesFor(open.course.outline.standard),
  );
  sendOwnPage(exchange, page);
}

function openingAsked({ course, grant }: OpenCourse, query: URLSearchParams): Opening | undefined {
  const [stopId, commentId, sample] = [query.get("stop"), query.get("comment"), findSampleById(course.id)];
  if (commentId !== null) return commentOpening(course, grant.reason, commentId);
  if (stopId === null) return undefined;
  return sample ? sampleOpening(sample, stopId) : openingOf(course, stopId);
}

/** Emscripten, which Godot and Unity build with, writes `NAME.worker.js` beside `NAME.wasm` only for a threaded build. */
function looksThreaded(files: PackageFiles): boolean {
  return files.all.some(({ path }) => path.endsWith(".wasm") && files.find(path.replace(/wasm$/, "worker.js")));
}

async function serveCover(exchange: ContentRequest, { course, grant }: OpenCourse): Promise<void> {
  const width = course.outline.cover?.widths.find((size) => exchange.path === `${STAGE}/cover/${size}.webp`);
  if (!width) return sendProblem(exchange.response, "missing");
  exchange.response.setHeader("X-Content-Type-Options", "nosniff");
  return sendAsset(
    exchange,
    await storedAsset(coverKey(course.id, width), "image/webp", course.createdAt),
    cachingFor(grant),
  );
}
