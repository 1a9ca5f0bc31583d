import { count, desc, eq, sql } from "drizzle-orm";
import { z } from "zod";
import { db, transaction } from "~/platform/database.server";
import { quoted } from "~/platform/format";
import { newId } from "~/platform/ids.server";
import { Refusal } from "~/platform/refusal";
import { usingReserve } from "~/platform/reserve.server";
import { contactSubmissions } from "~/platform/schema/messages";
import { emailField } from "../accounts/forms";
import type { MemberViewer } from "../accounts/viewer";
import { logAdminAction } from "../audit/log.server";
import { line, paragraphs, requiredLine } from "../fields";

const MAX_KEPT = 2000;

export const contactForm = z.object({
  name: requiredLine("Name", 100),
  email: emailField,
  subject: line("Subject", 200),
  message: paragraphs("Message", 5000).refine(Boolean, "Message is required."),
});

export function submitContact(submission: z.output<typeof contactForm>, ipAddress: string): void {
  if (countSubmissions() >= MAX_KEPT)
    throw new Refusal("This site's inbox is full, so your message could not be delivered.");
  db()
    .insert(contactSubmissions)
    .values({ id: newId(), ...submission, ipAddress })
    .run();
}

export type Submission = typeof contactSubmissions.$inferSelect;

/** Newest first. A limit of -1 means all. */
export function readInbox(limit = -1, offset = 0): Submission[] {
  const all = db().select().from(contactSubmissions).orderBy(desc(sql`rowid`));
  return limit < 0 ? all.all() : all.limit(limit).offset(offset).all();
}

export function countSubmissions(only?: "unread"): number {
  return (
    db()
      .select({ total: count() })
      .from(contactSubmissions)
      .where(only && eq(contactSubmissions.isRead, false))
      .get()?.total ?? 0
  );
}

export function markSubmission(viewer: MemberViewer, id: string, isRead: boolean): void {
  transaction(() => {
    const marked = db()
      .update(contactSubmissions)
      .set({ isRead })
      .where(eq(contactSubmissions.id, id))
      .returning()
      .get();
    logAdminAction(viewer, `Marked ${describe(marked)} as ${isRead ? "read" : "unread"}`);
  });
}

export function deleteSubmission(viewer: MemberViewer, id: string): void {
  usingReserve(() => {
    logAdminAction(
      viewer,
      `Deleted ${describe(db().delete(contactSubmissions).where(eq(contactSubmissions.id, id)).returning().get())}`,
    );
  });
}

function describe(submission: Submission | undefined): string {
  if (!submission) throw new Refusal("That message no longer exists.", { status: 404 });
  return `a message from ${quoted(submission.name)}`;
}
