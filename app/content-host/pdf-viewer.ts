import { VIEWER_POLICY, viewerPage } from "~/stage/pdf/page";
import type { ContentRequest } from "./exchange";
import { stageAssetsPath } from "./stage-assets";

export function servePdfViewer({ response }: ContentRequest, name: string): void {
  const page = viewerPage({ title: name, file: encodeURIComponent(name), assets: stageAssetsPath() });
  response.writeHead(200, {
    "Content-Type": "text/html; charset=utf-8",
    "Content-Length": Buffer.byteLength(page),
    "Content-Security-Policy": VIEWER_POLICY,
    "Cache-Control": "private, no-cache",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
  });
  response.end(page);
}
