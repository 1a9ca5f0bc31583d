import { and, desc, eq, gt, lt, ne, notInArray, type SQL, sql } from "drizzle-orm";
import { type Database, db, prepared } from "~/platform/database.server";
import { DAY } from "~/platform/format";
import { digestOf, newId, newToken } from "~/platform/ids.server";
import { Refusal } from "~/platform/refusal";
import { usingReserve } from "~/platform/reserve.server";
import { sessions, users } from "~/platform/schema/accounts";
import { findMemberById, memberColumns } from "./members.server";
import type { Member, MemberViewer } from "./viewer";

export const SESSION_TTL = 30 * DAY;
/** Logging in works on a full disk, so it must not be a way to fill one. */
export const MAX_SESSIONS = 20;

export interface Session {
  sessionId: string;
  member: Member;
  impersonator?: Member;
}

/** Returns the token for the session's cookie. */
export function startSession(member: Member): string {
  const token = newToken();
  const expiresAt = new Date(Date.now() + SESSION_TTL);
  usingReserve(() => {
    db()
      .insert(sessions)
      .values({ id: newId(), tokenDigest: digestOf(token), userId: member.id, expiresAt })
      .run();
    db().update(users).set({ lastLogin: new Date() }).where(eq(users.id, member.id)).run();
    endOldestSessions(member.id);
  });
  return token;
}

function endOldestSessions(memberId: string): void {
  const own = eq(sessions.userId, memberId);
  const newest = db()
    .select({ id: sessions.id })
    .from(sessions)
    .where(own)
    .orderBy(desc(sql`rowid`))
    .limit(MAX_SESSIONS);
  db()
    .delete(sessions)
    .where(and(own, notInArray(sessions.id, newest)))
    .run();
}

function activeSession(database: Database, match: SQL) {
  return database
    .select({ sessionId: sessions.id, member: memberColumns, actingAsId: sessions.actingAsId })
    .from(sessions)
    .innerJoin(users, eq(users.id, sessions.userId))
    .where(and(match, gt(sessions.expiresAt, sql.placeholder("now"))))
    .prepare();
}

const byDigest = prepared((database) => activeSession(database, eq(sessions.tokenDigest, sql.placeholder("key"))));
const byId = prepared((database) => activeSession(database, eq(sessions.id, sql.placeholder("key"))));

export function findSessionByToken(token: string): Session | undefined {
  return withImpersonation(byDigest().get({ key: digestOf(token), now: Date.now() }));
}

export function findSessionById(id: string): Session | undefined {
  return withImpersonation(byId().get({ key: id, now: Date.now() }));
}

/** Impersonation lapses if the admin stops being one, or the member becomes one. */
function withImpersonation(row: (Session & { actingAsId: string | null }) | undefined): Session | undefined {
  if (!row) return undefined;
  const { actingAsId, ...session } = row;
  const target = actingAsId && row.member.role === "admin" ? findMemberById(actingAsId) : undefined;
  return target?.role === "user" ? { ...session, member: target, impersonator: row.member } : session;
}

export function actAs(sessionId: string, actingAsId: string | null): void {
  db().update(sessions).set({ actingAsId }).where(eq(sessions.id, sessionId)).run();
}

export function endSession(id: string): void {
  usingReserve(() => db().delete(sessions).where(eq(sessions.id, id)).run());
}

export function endSessionsOf(memberId: string, except?: string): void {
  db()
    .delete(sessions)
    .where(and(eq(sessions.userId, memberId), except ? ne(sessions.id, except) : undefined))
    .run();
}

export function deleteExpiredSessions(): void {
  db().delete(sessions).where(lt(sessions.expiresAt, new Date())).run();
}

/**
 * A viewer is who they were when the request began. Call this after any wait, before writing on their behalf: they may
 * have been logged out, deleted or demoted since.
 */
export function assertStillAuthorized({ sessionId, member }: MemberViewer): void {
  const now = findSessionById(sessionId)?.member;
  if (now?.id !== member.id) throw new Refusal("User not authenticated. Please login.", { status: 401 });
  if (member.role === "admin" && now.role !== "admin") throw new Refusal("Access Denied.", { status: 403 });
}
