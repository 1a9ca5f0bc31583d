import { config } from "~/platform/config.server";
import { formatList, quoted, truncate } from "~/platform/format";
import { canEmailLinks, sendMail } from "~/platform/mail.server";
import { usingReserve } from "~/platform/reserve.server";
import type { ReviewRecipient } from "~/platform/schema/jobs";
import { displayName } from "../accounts/viewer";
import { siteSettings } from "../settings/settings.server";
import { findRecipient, mailPath, type Recipient, updateRecipient, wantsMail } from "./mailing.server";
import { commentRows, findReviewer, guestPath, reviewersOf, verdictRows } from "./records.server";
import { describePin, OUTCOMES, reviewPath } from "./views";

const MAX_LISTED = 20;
const DATE = new Intl.DateTimeFormat("en-GB", { dateStyle: "full", timeZone: "UTC" });

/** Anyone on a link can give any address, so this holds neither the link nor a word that they typed. */
export async function emailConfirmation({ reviewerId }: { reviewerId: string }): Promise<void> {
  const recipient = findRecipient({ reviewId: findReviewer(reviewerId)?.reviewId ?? "", reviewerId });
  if (!recipient?.email || recipient.isConfirmed || !canEmailLinks()) return;
  const { site_name: fromName } = siteSettings();
  const text = `This address was given at ${fromName}, for replies to comments on work by ${displayName(recipient.project.owner)}. To get them, confirm it here:\n\n${config().appUrl}${mailPath(recipient)}\n\nIf that was not you, do nothing, and no replies will be sent.\n`;
  await sendMail({ fromName, to: recipient.email, subject: "Confirm your address to get replies", text });
}

export async function emailDigest(to: ReviewRecipient): Promise<void> {
  const recipient = findRecipient(to);
  if (!wantsMail(recipient)) return;
  const news = newsFor(recipient);
  if (news.length === 0) return;
  const names = formatList([...new Set(news.map(({ name }) => name))], 3);
  const more = news.length > MAX_LISTED ? [`There are ${news.length - MAX_LISTED} more.`] : [];
  const subject = `${to.reviewerId ? "Replies" : "Feedback"} from ${names} on ${quoted(recipient.project.title)}`;
  await send(recipient, subject, [...news.slice(0, MAX_LISTED).map(({ text }) => text), ...more]);
  // If this failed, the email would be sent again.
  usingReserve(() => updateRecipient(to, { mailedAt: new Date(Math.max(...news.map(({ at }) => at.getTime()))) }));
}

/** A guest who has finished this version is left in peace. */
export async function emailReminder(to: ReviewRecipient): Promise<void> {
  const recipient = findRecipient(to);
  if (!wantsMail(recipient) || !recipient.review.dueAt || recipient.review.closedAt) return;
  const { review, project } = recipient;
  const finished = verdictRows(review.id).filter(({ version }) => version === project.version);
  if (finished.some(({ reviewerId }) => reviewerId === to.reviewerId)) return;
  const subject = `The review of ${quoted(project.title)} is due on ${DATE.format(recipient.review.dueAt)}`;
  const detail = to.reviewerId
    ? `When you have seen enough, tell ${displayName(project.owner)} with Approve or Needs changes.`
    : `Reviewers who have finished this version: ${finished.length} of the ${reviewersOf(review.id).length} who have written.`;
  await send(recipient, subject, [`${subject}.`, detail]);
}

/** What has been written for them since their last email. The owner is not told what they have already seen. */
function newsFor({ review, reviewerId, mailedAt }: Recipient): { name: string; text: string; at: Date }[] {
  const since = reviewerId || mailedAt > review.seenAt ? mailedAt : review.seenAt;
  const rows = commentRows(review.id);
  const joined = new Set(rows.filter((row) => row.reviewerId === reviewerId).map(({ id, parentId }) => parentId ?? id));
  const written = rows
    .filter((row) => row.text && row.createdAt > since && row.reviewerId !== reviewerId)
    .filter(({ parentId }) => !reviewerId || joined.has(parentId ?? ""))
    .map((row) => {
      const thread = rows.find(({ id }) => id === row.parentId) ?? row;
      const place = describePin({ ...thread, title: thread.placeTitle });
      const words = truncate(row.text, 600).replace(/^/gm, "> ");
      return {
        name: row.name,
        at: row.createdAt,
        text: `${row.name} ${row.parentId ? "replied" : "wrote"} (${place}):\n${words}`,
      };
    });
  const decided = (reviewerId ? [] : verdictRows(review.id))
    .filter(({ createdAt }) => createdAt > since)
    .map(({ name, createdAt, outcome, version }) => ({
      name,
      at: createdAt,
      text: `${name} finished version ${version}: ${OUTCOMES[outcome]}.`,
    }));
  return [...decided, ...written];
}

function send(recipient: Recipient, subject: string, paragraphs: string[]): Promise<void> {
  const { appUrl } = config();
  const page = appUrl + (recipient.reviewerId ? guestPath(recipient.reviewId) : reviewPath(recipient.review));
  const stopUrl = `${appUrl}${mailPath(recipient)}?stop`;
  const text = [...paragraphs, `Open the review: ${page}`, `Stop these emails: ${stopUrl}\n`].join("\n\n");
  return sendMail({ fromName: siteSettings().site_name, to: recipient.email, subject, text, stopUrl });
}
