import { eq, sql } from "drizzle-orm";
import { isbot } from "isbot";
import { siteCache } from "~/platform/caches.server";
import { db, transaction } from "~/platform/database.server";
import { logError } from "~/platform/log.server";
import { asRefusal } from "~/platform/refusal";
import { shareCounts } from "~/platform/schema/sharing";
import { findShareLink } from "./records.server";
import type { ShareEvent } from "./views";

export type CountRow = typeof shareCounts.$inferSelect;

const waiting = siteCache(() => new Map<string, CountRow>());

/** Whether a request comes from someone reading, and not from a preview, a crawler or a browser fetching ahead. */
export function isReader(method: string | undefined, header: (name: string) => string | null | undefined): boolean {
  const purpose = ["sec-purpose", "purpose", "x-purpose", "x-moz"].map(header).join(" ");
  // A browser with no window is still a browser. Crawlers that use one add their own name.
  const agent = header("user-agent")?.slice(0, 500).replace("HeadlessChrome", "Chrome");
  return method !== "HEAD" && !/prefetch|preview/i.test(purpose) && Boolean(agent) && !isbot(agent);
}

export function count(linkId: string, projectId: string, event: ShareEvent): void {
  const day = new Date().toISOString().slice(0, 10);
  const key = [linkId, projectId, day, event].join();
  waiting().set(key, { linkId, projectId, day, event, count: (waiting().get(key)?.count ?? 0) + 1 });
}

/** What is stored and what is still waiting, so one day and event may have two rows. */
export function countsOf(linkId: string): CountRow[] {
  const stored = db().select().from(shareCounts).where(eq(shareCounts.linkId, linkId)).all();
  return [...stored, ...[...waiting().values()].filter((row) => row.linkId === linkId)];
}

/** If the write fails, the counts wait for the next. */
export function writeCounts(): void {
  if (waiting().size === 0) return;
  const target = [shareCounts.linkId, shareCounts.projectId, shareCounts.day, shareCounts.event];
  try {
    transaction(() => {
      for (const row of [...waiting().values()].filter(({ linkId }) => findShareLink(linkId))) {
        db()
          .insert(shareCounts)
          .values(row)
          .onConflictDoUpdate({ target, set: { count: sql`${shareCounts.count} + ${row.count}` } })
          .run();
      }
    });
    waiting().clear();
  } catch (error) {
    if (!asRefusal(error)) logError("writing share links' counts", error);
  }
}
