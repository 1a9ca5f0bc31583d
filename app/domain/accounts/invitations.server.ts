import { and, desc, eq, sql } from "drizzle-orm";
import { db } from "~/platform/database.server";
import { DAY } from "~/platform/format";
import { Refusal } from "~/platform/refusal";
import { usingReserve } from "~/platform/reserve.server";
import { secretLinks } from "~/platform/schema/site";
import { logAdminAction } from "../audit/log.server";
import { siteSettings } from "../settings/settings.server";
import { findActiveLink, isActive, issueLink } from "./links.server";
import type { MemberViewer } from "./viewer";

export function signUpRestriction(invitation: string): string | undefined {
  const { sign_up: mode } = siteSettings();
  if (mode === "closed") return "Sign-up is closed on this site.";
  if (mode === "open" || findActiveLink("invitation", invitation)) return undefined;
  return invitation
    ? "That invitation has expired or was withdrawn. Ask for a new link."
    : "Sign-up is by invitation. Ask the site's administrator for a link.";
}

export function authorizeSignUp(invitation: string): "user" {
  const barred = signUpRestriction(invitation);
  if (barred) throw new Refusal(barred, { status: 403 });
  const used = findActiveLink("invitation", invitation);
  if (used)
    db()
      .update(secretLinks)
      .set({ uses: sql`${secretLinks.uses} + 1` })
      .where(eq(secretLinks.id, used.id))
      .run();
  return "user";
}

/** One link serves a whole class, until it expires or is withdrawn. */
export function createInvitation(viewer: MemberViewer): string {
  logAdminAction(viewer, "Made an invitation link");
  return `${viewer.origins.app}/register?invite=${issueLink("invitation", 14 * DAY)}`;
}

export function activeInvitations() {
  const { id, uses, createdAt, expiresAt } = secretLinks;
  return db()
    .select({ id, uses, createdAt, expiresAt })
    .from(secretLinks)
    .where(isActive("invitation"))
    .orderBy(desc(createdAt))
    .all();
}

export function withdrawInvitation(viewer: MemberViewer, id: string): void {
  usingReserve(() => {
    const { changes } = db()
      .delete(secretLinks)
      .where(and(eq(secretLinks.id, id), eq(secretLinks.purpose, "invitation")))
      .run();
    if (changes > 0) logAdminAction(viewer, "Withdrew an invitation link");
  });
}
