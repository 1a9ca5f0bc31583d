import { and, between, eq, isNull } from "drizzle-orm";
import { db, transaction } from "~/platform/database.server";
import { DAY, MINUTE } from "~/platform/format";
import { ID_LENGTH } from "~/platform/ids.server";
import { enqueue, enqueueOnce, findJob } from "~/platform/jobs.server";
import { canEmailLinks } from "~/platform/mail.server";
import { Refusal } from "~/platform/refusal";
import type { ReviewRecipient } from "~/platform/schema/jobs";
import { reviewers, reviews } from "~/platform/schema/reviews";
import { idInToken, tokenFor } from "~/platform/secret.server";
import { mayEmail } from "../accounts/email-limits.server";
import { getAccount } from "../accounts/records.server";
import { findProject, type Project } from "../projects/records.server";
import { commentRows, findReview, findReviewer, type Review, reviewersOf } from "./records.server";

/** What happens within this time comes in one email. */
const DIGEST_AFTER = 10 * MINUTE;
const REMINDER_WITHIN = 2 * DAY;

type MailState = Pick<Review, "mailedAt" | "isMuted" | "isReminded">;

/** Someone who may be written to about a review. */
export interface Recipient extends ReviewRecipient, MailState {
  review: Review;
  project: Project;
  email: string;
  isConfirmed: boolean;
}

export function findRecipient({ reviewId, reviewerId }: ReviewRecipient): Recipient | undefined {
  const review = findReview(reviewId);
  const project = review && findProject(review.projectId);
  if (!review || !project) return undefined;
  const person = reviewerId
    ? findReviewer(reviewerId)
    : { ...review, email: getAccount(review.ownerId).email, isConfirmed: true };
  return person && { ...person, reviewId, reviewerId, review, project };
}

export function updateRecipient({ reviewId, reviewerId }: ReviewRecipient, state: Partial<MailState>): void {
  if (reviewerId) db().update(reviewers).set(state).where(eq(reviewers.id, reviewerId)).run();
  else db().update(reviews).set(state).where(eq(reviews.id, reviewId)).run();
}

/** The page that starts and stops their emails. A guest's is signed with their address, so it confirms no other. */
export function mailPath({ reviewId, reviewerId, email }: Recipient): string {
  return `/review-mail/${reviewerId ? tokenFor(`reviewer mail ${email}`, reviewerId) : tokenFor("review mail", reviewId)}`;
}

export function recipientByToken(token: string): Recipient {
  const reviewer = findReviewer(token.slice(0, ID_LENGTH));
  const isGuests = reviewer?.email && idInToken(`reviewer mail ${reviewer.email}`, token);
  const recipient = isGuests
    ? findRecipient({ reviewId: reviewer.reviewId, reviewerId: reviewer.id })
    : findRecipient({ reviewId: idInToken("review mail", token) ?? "", reviewerId: null });
  if (recipient) return recipient;
  throw new Refusal("No more email is sent through this link", {
    advice: "Its review has closed, or another address has been given there.",
    status: 410,
  });
}

/** Starting them confirms a guest's address. */
export function setEmails(recipient: Recipient, isWanted: boolean): void {
  transaction(() => {
    updateRecipient(recipient, { isMuted: !isWanted });
    if (!isWanted || !recipient.reviewerId) return;
    db().update(reviewers).set({ isConfirmed: true }).where(eq(reviewers.id, recipient.reviewerId)).run();
    queueDigest(recipient);
  });
}

/** An empty address forgets the last. Past the limits it is not kept, so that giving it again later asks again. */
export async function changeAddress(reviewerId: string, email: string): Promise<void> {
  const reviewer = findReviewer(reviewerId);
  if (!reviewer || reviewer.email === email || !canEmailLinks()) return;
  const { ownerId = "" } = findReview(reviewer.reviewId) ?? {};
  if (email && !((await mayEmail("reviewer", email)) && (await mayEmail("review", ownerId)))) return;
  transaction(() => {
    const fresh = { email, isConfirmed: false, isMuted: false, mailedAt: new Date() };
    db().update(reviewers).set(fresh).where(eq(reviewers.id, reviewerId)).run();
    if (email) enqueueOnce("email-review-confirmation", { reviewerId });
  });
}

/** The owner hears of all that guests write. A guest hears of replies in the threads that they have written in. */
export function queueDigests(reviewId: string, writerId: string | null, threadId?: string): void {
  const inThread = threadId ? commentRows(reviewId).filter(({ id, parentId }) => (parentId ?? id) === threadId) : [];
  for (const reviewerId of new Set([null, ...inThread.map((row) => row.reviewerId)]))
    if (reviewerId !== writerId) queueDigest({ reviewId, reviewerId });
}

function queueDigest({ reviewId, reviewerId }: ReviewRecipient): void {
  const payload = { reviewId, reviewerId };
  // One that is already due may be under way, and would miss this.
  const isWaiting = Number(findJob("email-review-digest", payload)?.runAt) > Date.now();
  if (!isWaiting && wantsMail(findRecipient(payload))) enqueue("email-review-digest", payload, DIGEST_AFTER);
}

export function queueReminders(): void {
  const isSoon = between(reviews.dueAt, new Date(), new Date(Date.now() + REMINDER_WITHIN));
  const due = db()
    .select({ id: reviews.id })
    .from(reviews)
    .where(and(isNull(reviews.closedAt), isSoon))
    .all();
  for (const { id: reviewId } of due)
    for (const reviewerId of [null, ...reviewersOf(reviewId).map(({ id }) => id)]) {
      const recipient = findRecipient({ reviewId, reviewerId });
      if (!wantsMail(recipient) || recipient.isReminded) continue;
      transaction(() => {
        updateRecipient(recipient, { isReminded: true });
        enqueue("email-review-reminder", { reviewId, reviewerId });
      });
    }
}

export function wantsMail(recipient: Recipient | undefined): recipient is Recipient {
  if (!recipient || !canEmailLinks() || !recipient.isConfirmed || recipient.isMuted) return false;
  return !recipient.reviewerId || !recipient.project.isHidden;
}
