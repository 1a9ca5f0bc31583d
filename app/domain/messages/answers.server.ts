import { eq } from "drizzle-orm";
import { db, transaction } from "~/platform/database.server";
import { DAY, truncate } from "~/platform/format";
import { cancelJobs, enqueue, enqueueOnce, findJob } from "~/platform/jobs.server";
import { canEmailLinks } from "~/platform/mail.server";
import { Refusal } from "~/platform/refusal";
import { messages } from "~/platform/schema/messages";
import { mayEmail } from "../accounts/email-limits.server";
import type { MemberViewer } from "../accounts/viewer";
import { findProject } from "../projects/records.server";
import { isWithheld } from "../projects/visibility";
import { createShareLink } from "../sharing/links.server";
import type { Message } from "./records.server";
import { openLinkFor, ownMessage } from "./records.server";

/** `unsent` means that nothing is queued and no email is on record. */
export type EmailStatus = "unsent" | "sending" | "retrying" | "failed" | "sent";

const ANSWER_LINK_DAYS = 30;

/** Makes a share link to the project that was asked for, and queues it for email. An open link is not made twice. */
export async function answerRequest(viewer: MemberViewer, id: string): Promise<"emailing" | "created" | "existed"> {
  const isEmailed =
    !openLinkFor(ownMessage(viewer, id)) && canEmailLinks() && (await mayEmail("answer", viewer.member.id));
  return transaction(() => {
    const request = ownMessage(viewer, id);
    if (!request.projectId) throw new Refusal("That message asks for no project, or the project has been deleted.");
    if (openLinkFor(request)) return "existed";
    const shareLinkId = createShareLink(viewer, {
      label: truncate(`${request.name} (${request.email})`, 120),
      note: "",
      project_ids: [request.projectId],
      expires_at: new Date(Date.now() + ANSWER_LINK_DAYS * DAY),
    });
    db().update(messages).set({ shareLinkId, isRead: true, answerEmailedAt: null }).where(eq(messages.id, id)).run();
    cancelJobs("email-answer", { messageId: id });
    if (isEmailed) enqueue("email-answer", { messageId: id });
    return isEmailed ? "emailing" : "created";
  });
}

export async function resendAnswer(viewer: MemberViewer, id: string): Promise<void> {
  const request = ownMessage(viewer, id);
  if (!openLinkFor(request)) throw new Refusal("That request's link has closed. Answer it again to make a new one.");
  const project = findProject(request.projectId ?? "");
  if (!project || isWithheld(project))
    throw new Refusal("The link no longer opens that project, so it was not emailed.");
  if (!canEmailLinks())
    throw new Refusal("This site is not set up to email links. Copy the link and send it yourself.");
  if (answerEmailStatus(request) === "sending") return;
  if (!(await mayEmail("answer", viewer.member.id)))
    throw new Refusal("You have emailed as many links as one hour allows. Try again later, or send it yourself.");
  transaction(() => enqueueOnce("email-answer", { messageId: id }));
}

export function answerEmailStatus({ id, answerEmailedAt }: Message): EmailStatus {
  const job = findJob("email-answer", { messageId: id });
  if (!job) return answerEmailedAt ? "sent" : "unsent";
  return job.failures === 0 ? "sending" : job.runAt ? "retrying" : "failed";
}
