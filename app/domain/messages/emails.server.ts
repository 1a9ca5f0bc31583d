import { eq } from "drizzle-orm";
import { config } from "~/platform/config.server";
import { db } from "~/platform/database.server";
import { DAY, quoted } from "~/platform/format";
import type { Mail } from "~/platform/mail.server";
import { sendMail } from "~/platform/mail.server";
import { usingReserve } from "~/platform/reserve.server";
import { messages } from "~/platform/schema/messages";
import { getAccount } from "../accounts/records.server";
import { displayName } from "../accounts/viewer";
import { messagePath } from "../portfolios/views";
import { findProject } from "../projects/records.server";
import { isWithheld } from "../projects/visibility";
import { siteSettings } from "../settings/settings.server";
import { findShareLink, sharePath } from "../sharing/records.server";
import { findMessage, openLinkFor } from "./records.server";

export async function emailMessage({ messageId }: { messageId: string }): Promise<void> {
  const stored = findMessage(messageId);
  if (!stored) return;
  const { name, email, message, projectId, askedFor, recipientId } = stored;
  const title = findProject(projectId ?? "")?.title ?? askedFor;
  const subject = title ? `${name} asks to see ${quoted(title)}` : `A message from ${name}`;
  const { appUrl } = config();
  const inbox = appUrl ? `: ${appUrl}/account/inbox` : ` at ${siteSettings().site_name}.`;
  const text = `${subject} (${email}).\n\n${message}\n\nIt is in your inbox${inbox}\nIf you reply to this email, they will see your address.\n`;
  await send({ to: getAccount(recipientId).email, replyTo: email, subject, text });
}

/** It comes from the site, and has no way to reach the designer but their form. A link that has closed is not sent. */
export async function emailAnswer({ messageId }: { messageId: string }): Promise<void> {
  const request = findMessage(messageId);
  const link = request && findShareLink(openLinkFor(request) ?? "");
  const project = findProject(request?.projectId ?? "");
  const { appUrl } = config();
  if (!appUrl || !request || !link || !project || isWithheld(project)) return;

  const days = link.expiresAt && Math.ceil((link.expiresAt.getTime() - Date.now()) / DAY);
  const lasts = days ? `, and works for ${days} ${days === 1 ? "day" : "days"}` : "";
  const subject = `${displayName(project.owner)} has shared ${quoted(project.title)} with you`;
  const text = `${subject}, as you asked. This link needs no password${lasts}:\n\n${appUrl}${sharePath(link.id)}\n\nTo write back, use ${appUrl}${messagePath(project.owner)}\n`;
  await send({ to: request.email, subject, text });
  // If this failed, the email would be sent again.
  usingReserve(() =>
    db().update(messages).set({ answerEmailedAt: new Date() }).where(eq(messages.id, messageId)).run(),
  );
}

function send(mail: Omit<Mail, "fromName">): Promise<void> {
  return sendMail({ fromName: siteSettings().site_name, ...mail });
}
