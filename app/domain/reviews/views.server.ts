import { and, count, desc, eq, gt, isNotNull, isNull, sql } from "drizzle-orm";
import { db, prepared } from "~/platform/database.server";
import { canEmailLinks } from "~/platform/mail.server";
import { asRefusal } from "~/platform/refusal";
import { comments, reviews, verdicts } from "~/platform/schema/reviews";
import type { MemberViewer } from "../accounts/viewer";
import { currentPackage } from "../courses/packages.server";
import { placesOf } from "../courses/places/lists.server";
import { playableCourse } from "../courses/views.server";
import type { Reason } from "../files/grants.server";
import { findFile } from "../files/records.server";
import { filePicture } from "../files/views.server";
import { designerOf } from "../portfolios/profiles.server";
import type { ProjectDetails, ProjectView } from "../projects/views";
import { viewOf } from "../projects/views.server";
import { pinsOf } from "./places.server";
import { type CommentRow, commentRows, guestPath } from "./records.server";
import { isOwnAt, ownerSeat, type Seat } from "./seats.server";
import { verdictsAt } from "./verdicts.server";
import { type Comment, OWNER, type ReviewSummary, type Thread } from "./views";

/** The work as a review shows it. It names no address of the project's, which might open it after the link has closed. */
export async function workAt(seat: Seat) {
  const { review, reader } = seat;
  const course = currentPackage(review.projectId);
  if (course) await placesOf(course);
  const view = viewOf(reader, seat.project);
  const details: ProjectDetails = {
    ...(view.details as ProjectDetails),
    course: course ? playableCourse(reader.origins, course, reasonAt(seat)) : null,
  };
  const project: ProjectView = {
    ...view,
    details,
    id: review.id,
    path: "",
    isOwn: false,
    isProtected: false,
    visibility: "public",
  };
  const designer = { ...designerOf(reader, review.ownerId), path: "", messagePath: undefined };
  return { project, details, designer, pins: pinsOf(seat, details) };
}

/** What a guest has told us of themselves. */
export function guestAt({ reviewer }: Seat) {
  const { name = "", email = "", isConfirmed = false, isMuted = false } = reviewer ?? {};
  return { name, email, isConfirmed, isMuted, mayGiveEmail: canEmailLinks() };
}

/** Oldest first. */
export function threadsAt(seat: Seat): Thread[] {
  const threads = new Map<string | null, Thread>();
  for (const row of commentRows(seat.review.id)) {
    const { place, placeTitle: title, seconds, page, scroll, x, y, version, resolvedAt } = row;
    const [comment, pin] = [commentAt(seat, row), { place, title, seconds, page, scroll, x, y }];
    if (row.parentId) threads.get(row.parentId)?.replies.push(comment);
    else threads.set(row.id, { ...comment, number: threads.size + 1, pin, version, resolvedAt, replies: [] });
  }
  return [...threads.values()];
}

export function summaryAt(seat: Seat): ReviewSummary {
  const { id, label, note, dueAt, closedAt, createdAt, seenAt } = seat.review;
  const { project } = seat;
  const tally = (condition: ReturnType<typeof and>): number =>
    db()
      .select({ total: count() })
      .from(comments)
      .where(and(eq(comments.reviewId, id), condition))
      .get()?.total ?? 0;
  const given = verdictsAt(seat);
  return {
    ...{ id, label, note, dueAt, closedAt, createdAt, verdicts: given },
    url: seat.reader.origins.app + guestPath(id),
    project: { id: project.id, title: project.title, version: project.version, isHidden: project.isHidden },
    counts: {
      threads: tally(isNull(comments.parentId)),
      open: tally(and(isNull(comments.parentId), isNull(comments.resolvedAt))),
      new:
        tally(and(isNotNull(comments.reviewerId), gt(comments.createdAt, seenAt))) +
        given.filter(({ isNew }) => isNew).length,
    },
  };
}

/** The ids of a member's reviews, or of one project's. Open ones are first, and then the newest. */
export function reviewIdsOf(ownerId: string, projectId?: string): string[] {
  return db()
    .select({ id: reviews.id })
    .from(reviews)
    .where(and(eq(reviews.ownerId, ownerId), projectId ? eq(reviews.projectId, projectId) : undefined))
    .orderBy(isNotNull(reviews.closedAt), desc(sql`rowid`))
    .all()
    .map(({ id }) => id);
}

export function summaryOf(viewer: MemberViewer, id: string): ReviewSummary {
  return summaryAt(ownerSeat(viewer, id));
}

const newFor = prepared((database) => {
  const since = (table: typeof comments | typeof verdicts) =>
    sql`(select count(*) from ${table} as entry where entry.review_id = reviews.id and entry.created_at > reviews.seen_at and entry.reviewer_id is not null)`;
  return database
    .select({ total: sql<number>`total(${since(comments)} + ${since(verdicts)})` })
    .from(reviews)
    .where(eq(reviews.ownerId, sql.placeholder("ownerId")))
    .prepare();
});

/** How many comments and verdicts a member has not seen. */
export function countNew(ownerId: string): number {
  return newFor().get({ ownerId })?.total ?? 0;
}

export function markSeen({ review }: Seat): void {
  try {
    db().update(reviews).set({ seenAt: new Date() }).where(eq(reviews.id, review.id)).run();
  } catch (error) {
    // On a full disk they stay new.
    if (!asRefusal(error)) throw error;
  }
}

/** A comment's picture and saved state are for those in the review, however public the project is. */
function reasonAt({ isOwner, reader, review }: Seat): Reason {
  return isOwner ? { kind: "session", proof: reader.sessionId ?? "" } : { kind: "review", proof: review.id };
}

function commentAt(seat: Seat, row: CommentRow): Comment {
  const { id, name, text, createdAt, editedAt, reviewerId, pictureId } = row;
  const file = pictureId ? findFile(pictureId) : undefined;
  return {
    ...{ id, name, text, createdAt, editedAt },
    by: reviewerId ?? OWNER,
    picture: file ? filePicture(seat.reader.origins, file, reasonAt(seat)) : null,
    isOwn: isOwnAt(seat, row),
    isNew: seat.isOwner && reviewerId !== null && createdAt > seat.review.seenAt,
  };
}
