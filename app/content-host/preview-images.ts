import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { findPreviewImage, type PreviewImage } from "~/domain/discovery/preview-images.server";
import { siteCache } from "~/platform/caches.server";
import { MB } from "~/platform/format";
import type { ContentRequest } from "./exchange";
import { drawPreviewImage } from "./preview-drawing";
import { sendProblem } from "./problems";

/** One at a time, so that a crawler cannot take every thread. */
const limit = pLimit(1);

const drawn = siteCache(
  () =>
    new LRUCache<string, Buffer, PreviewImage>({
      maxSize: 6 * MB,
      sizeCalculation: (bytes) => bytes.length,
      ignoreFetchAbort: true,
      fetchMethod: (_key, _stale, { context }) => limit(drawPreviewImage, context),
    }),
);

export async function servePreviewImage({ response, path }: ContentRequest): Promise<void> {
  const [, kind = "", key = ""] = /^(project|portfolio)\/([^/]+)\.jpg$/.exec(path) ?? [];
  const content = findPreviewImage(kind, key);
  if (!content) return sendProblem(response, "missing");
  const bytes = await drawn().forceFetch(JSON.stringify(content), { context: content });
  response.writeHead(200, {
    "Content-Type": "image/jpeg",
    "Content-Length": bytes.length,
    "Cache-Control": "public, max-age=300",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
  });
  response.end(bytes);
}
