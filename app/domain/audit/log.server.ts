import { count, desc } from "drizzle-orm";
import { db } from "~/platform/database.server";
import { adminLog } from "~/platform/schema/site";
import { type Paged, paged } from "../paging";

export interface Actor {
  member: { username: string } | null;
  impersonator?: { username: string };
}

/** `who` is a viewer, or the name of an actor who has no session. */
export function logAdminAction(who: Actor | string, act: string): void {
  const actor =
    typeof who === "string" ? who : [who.impersonator?.username, who.member?.username].filter(Boolean).join(" as ");
  db().insert(adminLog).values({ actor, act }).run();
}

export function readAdminLog(page: number): Paged<typeof adminLog.$inferSelect> {
  const total = db().select({ total: count() }).from(adminLog).get()?.total ?? 0;
  return paged({ page, limit: 50 }, total, (limit, offset) =>
    db().select().from(adminLog).orderBy(desc(adminLog.number)).limit(limit).offset(offset).all(),
  );
}
