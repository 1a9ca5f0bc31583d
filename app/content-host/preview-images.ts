import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { findLogo, findPreviewImage } from "~/domain/discovery/preview-images.server";
import { siteCache } from "~/platform/caches.server";
import { MB } from "~/platform/format";
import type { ContentRequest } from "./exchange";
import { drawIcon, drawPreviewImage } from "./preview-drawing";
import { sendProblem } from "./problems";

/** One at a time, so that a crawler cannot take every thread. */
const limit = pLimit(1);

const drawn = siteCache(
  () =>
    new LRUCache<string, Buffer, () => Promise<Buffer>>({
      maxSize: 6 * MB,
      sizeCalculation: (bytes) => bytes.length,
      ignoreFetchAbort: true,
      fetchMethod: (_key, _stale, { context }) => limit(context),
    }),
);

export async function servePreviewImage({ response, path }: ContentRequest): Promise<void> {
  const drawing = drawingAt(path);
  if (!drawing) return sendProblem(response, "missing");
  const bytes = await drawn().forceFetch(drawing.key, { context: drawing.draw });
  response.writeHead(200, {
    "Content-Type": drawing.type,
    "Content-Length": bytes.length,
    "Cache-Control": "public, max-age=300",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
  });
  response.end(bytes);
}

function drawingAt(path: string): { key: string; type: string; draw: () => Promise<Buffer> } | undefined {
  const [, username] = /^icon\/([^/]+)\.png$/.exec(path) ?? [];
  if (username) {
    const logo = findLogo(username);
    return logo && { key: logo, type: "image/png", draw: () => drawIcon(logo) };
  }
  const [, kind = "", key = ""] = /^(project|portfolio)\/([^/]+)\.jpg$/.exec(path) ?? [];
  const content = findPreviewImage(kind, key);
  return content && { key: JSON.stringify(content), type: "image/jpeg", draw: () => drawPreviewImage(content) };
}
