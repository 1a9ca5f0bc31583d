import { and, eq } from "drizzle-orm";
import { db } from "~/platform/database.server";
import { digestOf, newId } from "~/platform/ids.server";
import { Refusal } from "~/platform/refusal";
import { reviewers } from "~/platform/schema/reviews";
import { displayName, type Viewer } from "../accounts/viewer";
import { findProject, type Project } from "../projects/records.server";
import {
  findReview,
  findReviewByToken,
  type Review,
  type Reviewer,
  reviewCredentials,
  reviewersOf,
} from "./records.server";

const MAX_REVIEWERS = 100;

/** Someone's way into a review: the owner's by their session, or a guest's by the link. */
export interface Seat {
  review: Review;
  project: Project;
  isOwner: boolean;
  /** Whose rights the work is shown with. A guest has the link's alone, whoever they are signed in as. */
  reader: Viewer;
  /** Stands for a guest's browser on this link. */
  keyHash: string;
  /** A guest is one once they have written something. */
  reviewer: Reviewer | undefined;
}

/** It stays open to its owner after it has closed. An admin has no seat. */
export function ownerSeat(viewer: Viewer, reviewId: string): Seat {
  const review = findReview(reviewId);
  const project = review?.ownerId === viewer.member?.id && findProject(review?.projectId ?? "");
  if (!review || !project) throw new Refusal("Review Not Found", { status: 404 });
  return { review, project, isOwner: true, reader: viewer, keyHash: "", reviewer: undefined };
}

/** `guestKey` is the secret in this browser's cookie. */
export function seatByLink(viewer: Viewer, token: string, guestKey: string): Seat {
  const review = findReviewByToken(token);
  const project = review && findProject(review.projectId);
  if (!review || !project)
    throw new Refusal("This link does not open anything", {
      advice: "Part of it may have been cut off, or it may have been withdrawn. Please ask its sender for a new one.",
      status: 404,
    });
  if (review.closedAt || project.isHidden)
    throw new Refusal("This review has closed", {
      advice: "Thank you for your help. To add anything, please ask its sender for a new link.",
      status: 410,
    });
  if (viewer.member?.id === review.ownerId) return ownerSeat(viewer, review.id);

  const keyHash = digestOf(`${review.id} ${guestKey}`);
  const isThem = and(eq(reviewers.reviewId, review.id), eq(reviewers.keyHash, keyHash));
  const reviewer = db().select().from(reviewers).where(isThem).get();
  const reader = { ...reviewCredentials(review.id), origins: viewer.origins };
  return { review, project, isOwner: false, reader, keyHash, reviewer };
}

/** Who is writing. For use inside a transaction, since a guest's first words make them a reviewer. */
export function writerAt(seat: Seat, givenName: string): { reviewerId: string | null; name: string } {
  if (seat.isOwner) return { reviewerId: null, name: displayName(seat.project.owner) };
  const name = givenName || seat.reviewer?.name;
  if (!name || !/[^\s\p{Default_Ignorable_Code_Point}]/u.test(name))
    throw new Refusal("Your name is required.", { field: "name" });
  if (!seat.reviewer && reviewersOf(seat.review.id).length >= MAX_REVIEWERS)
    throw new Refusal(`This link has ${MAX_REVIEWERS} reviewers, which is the limit. Ask its sender for a new one.`);
  const { id } = db()
    .insert(reviewers)
    .values({ id: newId(), reviewId: seat.review.id, keyHash: seat.keyHash, name })
    .onConflictDoUpdate({ target: [reviewers.reviewId, reviewers.keyHash], set: { name } })
    .returning()
    .get();
  return { reviewerId: id, name };
}

export function isOwnAt({ isOwner, reviewer }: Seat, { reviewerId }: { reviewerId: string | null }): boolean {
  return isOwner ? reviewerId === null : reviewerId === reviewer?.id;
}

/** A page that was opened before a new upload says which version it showed. */
export function versionSeen({ project }: Seat, given: number | undefined): number {
  return Math.min(given ?? project.version, project.version);
}

export function refuseUnlessOwner({ isOwner }: Seat): void {
  if (!isOwner) throw new Refusal("Access Denied.", { advice: "Only the designer can do that.", status: 403 });
}
