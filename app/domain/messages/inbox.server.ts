import { and, count, desc, eq, sql } from "drizzle-orm";
import { z } from "zod";
import { db, prepared, transaction } from "~/platform/database.server";
import { newId } from "~/platform/ids.server";
import { enqueue } from "~/platform/jobs.server";
import { Refusal } from "~/platform/refusal";
import { usingReserve } from "~/platform/reserve.server";
import { messages } from "~/platform/schema/messages";
import { mayEmail } from "../accounts/email-limits.server";
import { emailField } from "../accounts/forms";
import type { Account } from "../accounts/records.server";
import { findAccountByUsername } from "../accounts/records.server";
import { isOnThisHost, type MemberViewer, type Viewer } from "../accounts/viewer";
import { paragraphs, requiredLine } from "../fields";
import { paged } from "../paging";
import { visibleProject } from "../projects/access.server";
import { findProject, type Project } from "../projects/records.server";
import { sharePath } from "../sharing/records.server";
import { answerEmailStatus } from "./answers.server";
import { openLinkFor, ownMessage } from "./records.server";

const MAX_KEPT = 5000;

export const requestForm = z.object({
  name: requiredLine("Name", 100),
  email: emailField,
  message: paragraphs("Message", 5000),
});
export const messageForm = requestForm.extend({
  message: requestForm.shape.message.refine(Boolean, "Message is required."),
});

/** Who a message is for, and the project that it asks to see, if any. */
export function findRecipient(
  viewer: Viewer,
  username: string,
  projectId: string | null,
): { account: Account; project?: Project } {
  const account = findAccountByUsername(username);
  if (!account || !isOnThisHost(viewer, account.id)) throw new Refusal("Portfolio Not Found", { status: 404 });
  const project = projectId ? visibleProject(viewer, projectId) : undefined;
  if (project && project.ownerId !== account.id) throw new Refusal("Project Not Found", { status: 404 });
  return { account, project };
}

/** The inbox has it whether or not it can be emailed too. */
export async function createMessage(
  recipientId: string,
  projectId: string | undefined,
  written: z.output<typeof requestForm>,
): Promise<void> {
  const isEmailed = await mayEmail("message", recipientId);
  transaction(() => {
    if (countMessages(recipientId) >= MAX_KEPT)
      throw new Refusal("This designer's inbox is full, so your message could not be delivered.");
    const id = newId();
    db()
      .insert(messages)
      .values({ id, recipientId, projectId, askedFor: findProject(projectId ?? "")?.title, ...written })
      .run();
    if (isEmailed) enqueue("email-message", { messageId: id });
  });
}

const unread = prepared((database) =>
  database
    .select({ total: count() })
    .from(messages)
    .where(and(eq(messages.recipientId, sql.placeholder("id")), eq(messages.isRead, false)))
    .prepare(),
);

export function countUnread(memberId: string): number {
  return unread().get({ id: memberId })?.total ?? 0;
}

export function messageIdsOf(memberId: string): string[] {
  const rows = db()
    .select({ id: messages.id })
    .from(messages)
    .where(eq(messages.recipientId, memberId))
    .orderBy(desc(sql`rowid`));
  return rows.all().map(({ id }) => id);
}

function messagesTo(memberId: string) {
  return db().select().from(messages).where(eq(messages.recipientId, memberId)).orderBy(desc(sql`rowid`));
}

export function readInbox(viewer: MemberViewer, page: number) {
  return paged({ page, limit: 20 }, countMessages(viewer.member.id), (limit, offset) =>
    messagesTo(viewer.member.id)
      .limit(limit)
      .offset(offset)
      .all()
      .map((one) => {
        const { id, name, email, message, isRead, createdAt } = one;
        const linkId = openLinkFor(one);
        const link = linkId
          ? { id: linkId, url: viewer.origins.app + sharePath(linkId), email: answerEmailStatus(one) }
          : null;
        return {
          id,
          name,
          email,
          message,
          isRead,
          createdAt,
          link,
          projectTitle: findProject(one.projectId ?? "")?.title ?? null,
          // Only a request may have no text, so that tells of an old one whose title was not kept.
          deletedProject: !one.projectId && (one.askedFor || !message) ? { title: one.askedFor } : null,
        };
      }),
  );
}

export function markMessage(viewer: MemberViewer, id: string, isRead: boolean): void {
  db()
    .update(messages)
    .set({ isRead })
    .where(eq(messages.id, ownMessage(viewer, id).id))
    .run();
}

export function deleteMessage(viewer: MemberViewer, id: string): void {
  usingReserve(() =>
    db()
      .delete(messages)
      .where(eq(messages.id, ownMessage(viewer, id).id))
      .run(),
  );
}

function countMessages(memberId: string): number {
  return db().select({ total: count() }).from(messages).where(eq(messages.recipientId, memberId)).get()?.total ?? 0;
}
