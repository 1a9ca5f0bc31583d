import { and, eq, gt, lt } from "drizzle-orm";
import { db } from "~/platform/database.server";
import { digestOf, newId, newToken } from "~/platform/ids.server";
import { usingReserve } from "~/platform/reserve.server";
import { secretLinks } from "~/platform/schema/site";

export type SecretLink = typeof secretLinks.$inferSelect;

/** Returns the link's token, which is not stored. Put it in a query, which the log leaves out. */
export function issueLink(purpose: SecretLink["purpose"], ttlMs: number, userId?: string): string {
  const token = newToken();
  db()
    .insert(secretLinks)
    .values({ id: newId(), tokenDigest: digestOf(token), purpose, userId, expiresAt: new Date(Date.now() + ttlMs) })
    .run();
  return token;
}

export function findActiveLink(purpose: SecretLink["purpose"], token: string): SecretLink | undefined {
  return db()
    .select()
    .from(secretLinks)
    .where(and(isActive(purpose), eq(secretLinks.tokenDigest, digestOf(token.trim()))))
    .get();
}

export function isActive(purpose: SecretLink["purpose"]) {
  return and(eq(secretLinks.purpose, purpose), gt(secretLinks.expiresAt, new Date()));
}

export function deleteLinks(purpose: SecretLink["purpose"], userId?: string): void {
  db()
    .delete(secretLinks)
    .where(and(eq(secretLinks.purpose, purpose), userId ? eq(secretLinks.userId, userId) : undefined))
    .run();
}

export function deleteLink(token: string): void {
  usingReserve(() =>
    db()
      .delete(secretLinks)
      .where(eq(secretLinks.tokenDigest, digestOf(token)))
      .run(),
  );
}

export function deleteExpiredLinks(): void {
  db().delete(secretLinks).where(lt(secretLinks.expiresAt, new Date())).run();
}
