import contentDisposition from "content-disposition";
import { sampleFile } from "~/domain/courses/sample-files.server";
import { storedPackage } from "~/domain/courses/storage.server";
import type { StoredFile } from "~/domain/files/records.server";
import { imageNamed, VIEWER } from "~/domain/files/views.server";
import type { OpenCourse, OpenFile } from "~/domain/uploads/grant-access.server";
import { fileKey, sampleMediaKey } from "~/platform/store/keys.server";
import { type Asset, storedAsset } from "./assets";
import { type ContentRequest, cachingFor } from "./exchange";
import { servePdfViewer } from "./pdf-viewer";
import { sendProblem } from "./problems";
import { sendAsset } from "./sending";

export async function serveFile(exchange: ContentRequest, { file, grant }: OpenFile): Promise<void> {
  if (file.mediaType === "application/pdf") {
    // A course on this origin could otherwise read the grant from a handle on the window.
    if (grant.reason.kind !== "public") exchange.response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
    if (exchange.path === VIEWER) return servePdfViewer(exchange, file.name);
  }

  const image = imageNamed(file, exchange.path);
  if (file.image && !image) return sendProblem(exchange.response, "missing");

  const asset = await (image ? storedAsset(image, "image/webp", file.createdAt) : wholeFile(file));
  // A video's caption track is loaded, and a frame of it taken, only with this. The grant is all that guards a file, so it gives nothing away.
  if (file.kind === "artefact" || file.kind === "captions")
    exchange.response.setHeader("Access-Control-Allow-Origin", "*");
  blockScripts(exchange, asset.type, image ? undefined : file.name);
  return sendAsset(exchange, asset, cachingFor(grant));
}

export async function serveDownload(exchange: ContentRequest, { course, grant }: OpenCourse): Promise<void> {
  const type = /\.zip$/i.test(course.name) ? "application/zip" : "application/octet-stream";
  const asset = await storedAsset(storedPackage(course.id).original, type, course.createdAt);
  blockScripts(exchange, type, course.name);
  return sendAsset(exchange, asset, cachingFor(grant));
}

async function wholeFile(file: StoredFile): Promise<Asset> {
  const { id, name, mediaType, createdAt } = file;
  if (!sampleFile(id)) return storedAsset(fileKey(file), mediaType, createdAt);
  // Unlike an upload, a sample can change under the same key, with a release.
  return { ...(await storedAsset(sampleMediaKey(name), mediaType, createdAt)), etag: `"${createdAt.getTime()}"` };
}

/** No upload but a course may run script on this origin. A sandbox would also stop the browser's PDF viewer. */
function blockScripts({ response }: ContentRequest, type: string, name: string | undefined): void {
  const isPdf = type === "application/pdf";
  response.setHeader("X-Content-Type-Options", "nosniff");
  response.setHeader(
    "Content-Security-Policy",
    isPdf ? "script-src 'none'" : "default-src 'none'; style-src 'unsafe-inline'; sandbox allow-downloads",
  );
  if (!name) return;
  const fallback = name.replace(/[^\x20-\x7e]/g, "_");
  response.setHeader(
    "Content-Disposition",
    contentDisposition(name, { type: isPdf ? "inline" : "attachment", fallback }),
  );
  response.setHeader("X-Robots-Tag", "noindex");
}
