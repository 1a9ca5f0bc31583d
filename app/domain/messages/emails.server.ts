import { siteUrl } from "~/platform/config.server";
import { quoted } from "~/platform/format";
import { logError } from "~/platform/log.server";
import { type Mail, mailIsSetUp, sendMail } from "~/platform/mail.server";
import { displayName, type Member } from "../accounts/viewer";
import { messagePath } from "../portfolios/views";
import { findProject } from "../projects/records.server";
import { siteSettings } from "../settings/settings.server";
import { sharePath } from "../sharing/records.server";
import { ANSWER_LINK_DAYS, type Message } from "./inbox.server";

export function emailDesigner(to: string, { name, email, message, projectId }: Message): Promise<boolean> {
  const title = findProject(projectId ?? "")?.title;
  const subject = title ? `${name} asks to see ${quoted(title)}` : `A message from ${name}`;
  const text = `${subject} (${email}).\n\n${message}\n\nIt is in your inbox: ${siteUrl()}/account/inbox\nIf you reply to this email, they will see your address.\n`;
  return trySending({ to, replyTo: email, subject, text });
}

/** It comes from the site, and has no way to reach the designer but their form. */
export function emailShareLink(designer: Member, request: Message, linkId: string): Promise<boolean> {
  const subject = `${displayName(designer)} has shared ${quoted(findProject(request.projectId ?? "")?.title ?? "")} with you`;
  const text = `${subject}, as you asked. This link needs no password, and works for ${ANSWER_LINK_DAYS} days:\n\n${siteUrl()}${sharePath(linkId)}\n\nTo write back, use ${siteUrl()}${messagePath(designer)}\n`;
  return trySending({ to: request.email, subject, text });
}

/** Returns whether it was sent. The inbox has it either way. */
async function trySending(mail: Omit<Mail, "fromName">): Promise<boolean> {
  if (!mailIsSetUp()) return false;
  try {
    await sendMail({ fromName: siteSettings().site_name, ...mail });
    return true;
  } catch (error) {
    logError("sending an email", error);
    return false;
  }
}
