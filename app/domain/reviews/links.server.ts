import { and, count, eq, inArray, isNull } from "drizzle-orm";
import { db, transaction } from "~/platform/database.server";
import { newId } from "~/platform/ids.server";
import { Refusal } from "~/platform/refusal";
import { usingReserve } from "~/platform/reserve.server";
import { comments, reviewers, reviews } from "~/platform/schema/reviews";
import { files } from "~/platform/schema/uploads";
import type { MemberViewer } from "../accounts/viewer";
import { dayOf } from "../deadlines";
import { withinQuota } from "../files/quota.server";
import { visibleProject } from "../projects/access.server";
import type { Project } from "../projects/records.server";
import { measureText } from "../projects/text.server";
import type { SavedForm } from "../revisions.server";
import type { ReviewChanges } from "./forms";
import type { Review } from "./records.server";
import { ownerSeat } from "./seats.server";

const MAX_REVIEWS = 50;

/** An admin may change a project, but its reviews are its owner's alone. */
export function ownProject(viewer: MemberViewer, id: string): Project {
  const project = visibleProject(viewer, id);
  if (project.ownerId !== viewer.member.id)
    throw new Refusal("Access Denied.", { advice: "A project's reviews are its owner's alone.", status: 403 });
  return project;
}

export function createReview(
  viewer: MemberViewer,
  projectId: string,
  { label, note, due_at: dueAt }: ReviewChanges,
): string {
  return transaction(() => {
    const { ownerId, isHidden } = ownProject(viewer, projectId);
    if (isHidden) throw new Refusal("An admin has hidden this project, so it cannot be sent for review.");
    const made =
      db().select({ total: count() }).from(reviews).where(eq(reviews.projectId, projectId)).get()?.total ?? 0;
    if (made >= MAX_REVIEWS) throw new Refusal(`A project can have ${MAX_REVIEWS} review links. Delete a closed one.`);
    const id = newId();
    withinQuota(ownerId, undefined, () => {
      db().insert(reviews).values({ id, ownerId, projectId, label, note, dueAt }).run();
      measureText(projectId);
    });
    return id;
  });
}

/** A new due date has a reminder of its own. */
export function updateReview(viewer: MemberViewer, id: string, { label, note, due_at: dueAt }: ReviewChanges): void {
  transaction(() => {
    const { review } = ownerSeat(viewer, id);
    db().update(reviews).set({ label, note, dueAt }).where(eq(reviews.id, id)).run();
    measureText(review.projectId);
    if (dueAt?.getTime() === review.dueAt?.getTime()) return;
    db().update(reviews).set({ isReminded: false }).where(eq(reviews.id, id)).run();
    db().update(reviewers).set({ isReminded: false }).where(eq(reviewers.reviewId, id)).run();
  });
}

/** Its comments are kept. Its guests' addresses have no further use, and are not. */
export function closeReview(viewer: MemberViewer, id: string): void {
  usingReserve(() =>
    transaction(() => {
      const isOpen = and(eq(reviews.id, ownerSeat(viewer, id).review.id), isNull(reviews.closedAt));
      db().update(reviews).set({ closedAt: new Date() }).where(isOpen).run();
      db().update(reviewers).set({ email: "", isConfirmed: false }).where(eq(reviewers.reviewId, id)).run();
    }),
  );
}

export function deleteReview(viewer: MemberViewer, id: string): void {
  usingReserve(() =>
    transaction(() => {
      const { review } = ownerSeat(viewer, id);
      const pictures = db().select({ id: comments.pictureId }).from(comments).where(eq(comments.reviewId, id));
      db().delete(files).where(inArray(files.id, pictures)).run();
      db().delete(reviews).where(eq(reviews.id, id)).run();
      measureText(review.projectId);
    }),
  );
}

export function savedReview({ id, label, note, dueAt }: Review): SavedForm {
  return { id, values: { label, note, due_at: dayOf(dueAt) } };
}
