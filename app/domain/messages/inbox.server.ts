import { and, count, desc, eq, sql } from "drizzle-orm";
import { z } from "zod";
import { db, prepared, transaction } from "~/platform/database.server";
import { DAY, truncate } from "~/platform/format";
import { newId } from "~/platform/ids.server";
import { Refusal } from "~/platform/refusal";
import { messages } from "~/platform/schema/messages";
import { emailField } from "../accounts/forms";
import type { MemberViewer, Viewer } from "../accounts/viewer";
import { paragraphs, requiredLine } from "../fields";
import { paged } from "../paging";
import { type Account, findAccountByUsername } from "../portfolios/profiles.server";
import { visibleProject } from "../projects/access.server";
import { findProject, type Project } from "../projects/records.server";
import { createShareLink } from "../sharing/links.server";
import { findShareLink, sharePath, stateOf } from "../sharing/records.server";

export type Message = typeof messages.$inferSelect;

export const ANSWER_LINK_DAYS = 30;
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
  if (!account) throw new Refusal("Portfolio Not Found", { status: 404 });
  const project = projectId ? visibleProject(viewer, projectId) : undefined;
  if (project && project.ownerId !== account.id) throw new Refusal("Project Not Found", { status: 404 });
  return { account, project };
}

export function createMessage(
  recipientId: string,
  projectId: string | undefined,
  written: z.output<typeof requestForm>,
): Message {
  if (countMessages(recipientId) >= MAX_KEPT)
    throw new Refusal("This designer's inbox is full, so your message could not be delivered.");
  return db()
    .insert(messages)
    .values({ id: newId(), recipientId, projectId, ...written })
    .returning()
    .get();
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

export function messagesTo(memberId: string) {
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
        const link = linkId ? { id: linkId, url: viewer.origins.app + sharePath(linkId) } : null;
        return {
          id,
          name,
          email,
          message,
          isRead,
          createdAt,
          link,
          projectTitle: findProject(one.projectId ?? "")?.title ?? null,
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
  db()
    .delete(messages)
    .where(eq(messages.id, ownMessage(viewer, id).id))
    .run();
}

/** Makes a link to the project that was asked for. If the request has an open one already, nothing is made. */
export function answerRequest(viewer: MemberViewer, id: string): { request: Message; linkId: string } | undefined {
  return transaction(() => {
    const request = ownMessage(viewer, id);
    if (!request.projectId) throw new Refusal("That message asks for no project, or the project has been deleted.");
    if (openLinkFor(request)) return undefined;
    const label = truncate(`${request.name} (${request.email})`, 120);
    const linkId = createShareLink(viewer, {
      label,
      note: "",
      project_ids: [request.projectId],
      expires_at: new Date(Date.now() + ANSWER_LINK_DAYS * DAY),
    });
    db().update(messages).set({ shareLinkId: linkId, isRead: true }).where(eq(messages.id, id)).run();
    return { request, linkId };
  });
}

function openLinkFor({ shareLinkId }: Message): string | undefined {
  const link = findShareLink(shareLinkId ?? "");
  return link && stateOf(link) === "open" ? link.id : undefined;
}

function countMessages(memberId: string): number {
  return db().select({ total: count() }).from(messages).where(eq(messages.recipientId, memberId)).get()?.total ?? 0;
}

function ownMessage(viewer: MemberViewer, id: string): Message {
  const message = db()
    .select()
    .from(messages)
    .where(and(eq(messages.id, id), eq(messages.recipientId, viewer.member.id)))
    .get();
  if (!message) throw new Refusal("That message no longer exists.", { status: 404 });
  return message;
}
