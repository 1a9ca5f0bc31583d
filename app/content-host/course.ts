import type { PackageFile, PackageFiles } from "~/domain/courses/package-files.server";
import { decodePath, encodePath, folderOf, joinPath, STAGE } from "~/domain/courses/paths";
import { stagePlanOf, startOf } from "~/domain/courses/stage-plan.server";
import { coverKey, filesOfPackage } from "~/domain/courses/storage.server";
import type { OpenCourse } from "~/domain/uploads/grant-access.server";
import { stagePage } from "~/stage/page";
import { courseAsset, storedAsset } from "./assets";
import { countForLink } from "./counting";
import { type ContentRequest, cachingFor, redirect } from "./exchange";
import { sendProblem } from "./problems";
import { sendAsset } from "./sending";
import { stageAssetsPath } from "./stage-assets";

export async function serveCourse(exchange: ContentRequest, open: OpenCourse): Promise<void> {
  const { response } = exchange;
  const { course, grant } = open;
  response.defaultHeaders["Permissions-Policy"] = "unload=*";
  response.defaultHeaders["X-Robots-Tag"] = "noindex";
  if (exchange.path === STAGE) return serveStage(exchange, open);
  if (exchange.path.startsWith(`${STAGE}/`)) return serveCover(exchange, open);

  const files = await filesOfPackage(course.id);
  const path = joinPath("", decodePath(exchange.path));
  const isFolder = exchange.path === "" || exchange.path.endsWith("/");
  const file = isFolder ? indexOf(files, path) : files.find(path);
  if (file && (exchange.path !== "" || exchange.request.url?.startsWith(`/${open.token}/`))) {
    return sendAsset(exchange, await courseAsset(course, files, file), cachingFor(grant));
  }

  if (path === "") return redirect(exchange, `/${open.token}/${startOf(course.outline).split(/[?#]/)[0]}`);
  if (indexOf(files, path)) return redirect(exchange, `/${open.token}/${encodePath(path)}/`);
  sendProblem(response, "missing");
}

/**
 * Serves a root-relative URL. The root that its author meant may be the package's, the launch page's folder,
 * or a folder above the package that the zip left out.
 */
export async function redirectUnderGrant(exchange: ContentRequest, { course, token }: OpenCourse): Promise<void> {
  const files = await filesOfPackage(course.id);
  const asked = joinPath("", decodePath(exchange.path));
  const home = folderOf(course.outline.parts[0].path);
  const guesses = [home + asked, asked, ...[1, 2].map((cut) => home + asked.split("/").slice(cut).join("/"))];
  const found = guesses.map((guess) => files.find(guess)).find(Boolean);
  redirect(exchange, `/${token}/${found ? encodePath(found.path) : encodePath(home) + exchange.path}`);
}

function indexOf(files: PackageFiles, folder: string): PackageFile | undefined {
  return files.find(joinPath("", `${folder}/index.html`)) ?? files.find(joinPath("", `${folder}/index.htm`));
}

function serveStage(exchange: ContentRequest, open: OpenCourse): void {
  const { response } = exchange;
  const { kind, proof } = open.grant.reason;
  countForLink(exchange, open, "played");
  const page = stagePage(
    { ...stagePlanOf(open.course), countedFor: kind === "share" ? proof : undefined },
    stageAssetsPath(),
  );
  response.writeHead(200, {
    "Content-Type": "text/html; charset=utf-8",
    "Content-Length": Buffer.byteLength(page),
    "Cache-Control": "private, no-cache",
    "X-Content-Type-Options": "nosniff",
  });
  response.end(page);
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
