import { createServer, type IncomingMessage, type Server } from "node:http";
import { STAGE } from "~/domain/courses/paths";
import { hostLabel, looksLikeGrant } from "~/domain/files/grants.server";
import { PREVIEW_IMAGES } from "~/domain/files/preview-urls.server";
import { type OpenCourse, type OpenGrant, openGrant } from "~/domain/uploads/grant-access.server";
import { config } from "~/platform/config.server";
import { MINUTE } from "~/platform/format";
import { logError } from "~/platform/log.server";
import { errorCode } from "~/platform/refusal";
import { ISOLATED } from "~/stage/course-window/contract";
import { COMPLETED, serveCompleted } from "./counting";
import { redirectUnderGrant, serveCourse } from "./course";
import { type ContentRequest, ContentResponse } from "./exchange";
import { serveExport } from "./exports";
import { serveDownload, serveFile } from "./files";
import { LRS, serveLrs } from "./lrs/server";
import { servePreviewImage } from "./preview-images";
import { sendProblem } from "./problems";
import { loadStageAssets, serveStageAsset } from "./stage-assets";

/** The second origin. It serves every uploaded byte, and never reads a session or sets a cookie. */
export async function createContentHost(): Promise<Server<typeof IncomingMessage, typeof ContentResponse>> {
  await loadStageAssets();
  const server = createServer({ ServerResponse: ContentResponse }, (request, response) => {
    answer(request, response).catch((error) => {
      // A package deleted while it is being served is no fault, nor is a sender who hangs up.
      const gone = errorCode(error) === "ENOENT" || errorCode(error) === "ECONNRESET";
      if (!gone) logError("serving a file", error);
      if (response.headersSent) response.destroy();
      else sendProblem(response, gone ? "missing" : "fault");
    });
  });
  return server.setTimeout(2 * MINUTE);
}

async function answer(request: IncomingMessage, response: ContentResponse): Promise<void> {
  // A service worker would outlive its grant, and could answer for other courses.
  if (request.headers["service-worker"]) return sendProblem(response, "serviceWorker");

  const [, first = "", slash = "", path = "", query = ""] =
    /^\/([^/?]*)(\/?)([^?]*)(\?.*)?$/.exec(request.url ?? "") ?? [];
  const exchange: ContentRequest = { request, response, path, query };
  const hasGrant = looksLikeGrant(grantIn(first));
  const isCompleting = path === COMPLETED && request.method === "POST";
  if (hasGrant && (isCompleting || path.startsWith(LRS))) {
    const open = openCourseOnThisHost(request, first);
    if (!open) return sendProblem(response, "closed");
    return isCompleting ? serveCompleted(exchange, open) : serveLrs(exchange, open);
  }

  if (request.method !== "GET" && request.method !== "HEAD") return sendProblem(response, "method");
  if (first === STAGE) return serveStageAsset(exchange);
  if (first === PREVIEW_IMAGES) return servePreviewImage(exchange);

  if (hasGrant) {
    const open = openGrantOnThisHost(request, first);
    if (!open) return sendProblem(response, "closed");
    if ("file" in open) return serveFile(exchange, open);
    if ("memberId" in open) return serveExport(exchange, open);
    return open.grant.purpose === "download" ? serveDownload(exchange, open) : serveCourse(exchange, open);
  }

  const referring = openCourseOnThisHost(
    request,
    URL.parse(request.headers.referer ?? "")?.pathname.split("/")[1] ?? "",
  );
  if (!referring) return sendProblem(response, "missing");
  return redirectUnderGrant({ ...exchange, path: first + slash + path }, referring);
}

function openCourseOnThisHost(request: IncomingMessage, token: string): OpenCourse | undefined {
  const open = openGrantOnThisHost(request, token);
  return open && "course" in open && open.grant.purpose === "play" ? open : undefined;
}

function grantIn(segment: string): string {
  return segment.endsWith(ISOLATED) ? segment.slice(0, -ISOLATED.length) : segment;
}

/** Under a wildcard address, a grant opens only on its own host name. */
function openGrantOnThisHost(request: IncomingMessage, token: string): OpenGrant | undefined {
  const granted = openGrant(grantIn(token));
  // Redirects stay under the segment that was asked for.
  const open = granted && granted.token !== token ? { ...granted, token } : granted;
  const { contentUrl } = config();
  if (!open || !contentUrl?.includes("*")) return open;
  const expected = new URL(contentUrl.replace("*", hostLabel(open.grant))).hostname;
  return request.headers.host?.toLowerCase().replace(/:\d+$/, "") === expected ? open : undefined;
}
