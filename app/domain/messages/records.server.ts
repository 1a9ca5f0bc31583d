import { eq } from "drizzle-orm";
import { db } from "~/platform/database.server";
import { Refusal } from "~/platform/refusal";
import { messages } from "~/platform/schema/messages";
import type { MemberViewer } from "../accounts/viewer";
import { findShareLink, stateOf } from "../sharing/records.server";

export type Message = typeof messages.$inferSelect;

export function findMessage(id: string): Message | undefined {
  return db().select().from(messages).where(eq(messages.id, id)).get();
}

export function ownMessage(viewer: MemberViewer, id: string): Message {
  const message = findMessage(id);
  if (message?.recipientId !== viewer.member.id) throw new Refusal("That message no longer exists.", { status: 404 });
  return message;
}

/** The id of the share link that answered a request, while it is open. */
export function openLinkFor({ shareLinkId }: Message): string | undefined {
  const link = findShareLink(shareLinkId ?? "");
  return link && stateOf(link) === "open" ? link.id : undefined;
}
