import { LRUCache } from "lru-cache";
import { type CardContent, cardContent } from "~/domain/discovery/cards.server";
import { MB } from "~/platform/format";
import { drawCard } from "./card-picture";
import type { Exchange } from "./exchange";
import { sendProblem } from "./problems";

let drawing: Promise<unknown> = Promise.resolve();

/** Cards are drawn one at a time, so that a crawler cannot take every thread. */
const drawn = new LRUCache<string, Buffer, CardContent>({
  maxSize: 6 * MB,
  sizeCalculation: (bytes) => bytes.length,
  ignoreFetchAbort: true,
  fetchMethod(_key, _stale, { context }) {
    const card = drawing.then(() => drawCard(context));
    drawing = card.catch(() => {});
    return card;
  },
});

export async function serveCard({ response, path }: Exchange): Promise<void> {
  const [, kind = "", key = ""] = /^(project|portfolio)\/([^/]+)\.jpg$/.exec(path) ?? [];
  const content = cardContent(kind, key);
  if (!content) return sendProblem(response, "missing");
  const bytes = await drawn.forceFetch(JSON.stringify(content), { context: content });
  response.writeHead(200, {
    "Content-Type": "image/jpeg",
    "Content-Length": bytes.length,
    "Cache-Control": "public, max-age=300",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
  });
  response.end(bytes);
}
