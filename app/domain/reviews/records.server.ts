import { and, eq, getTableColumns, sql } from "drizzle-orm";
import { db, prepared } from "~/platform/database.server";
import { comments, reviewers, reviews, verdicts } from "~/platform/schema/reviews";
import { idInToken, tokenFor } from "~/platform/secret.server";
import { ANONYMOUS, type Credentials } from "../accounts/viewer";

export type Review = typeof reviews.$inferSelect;
export type Reviewer = typeof reviewers.$inferSelect;
export type CommentRow = Omit<typeof comments.$inferSelect, "snapshot">;
export type VerdictRow = typeof verdicts.$inferSelect;

const { snapshot: _snapshot, ...COMMENT_COLUMNS } = getTableColumns(comments);

const byId = prepared((database) =>
  database
    .select()
    .from(reviews)
    .where(eq(reviews.id, sql.placeholder("id")))
    .prepare(),
);

export function findReview(id: string): Review | undefined {
  return byId().get({ id });
}

export function guestPath(reviewId: string): string {
  return `/r/${tokenFor("review link", reviewId)}`;
}

export function findReviewByToken(token: string): Review | undefined {
  return findReview(idInToken("review link", token) ?? "");
}

export function reviewCredentials(id: string): Credentials {
  const review = findReview(id);
  return { ...ANONYMOUS, reviewLink: { id, projectId: review && !review.closedAt ? review.projectId : null } };
}

export function findReviewer(id: string): Reviewer | undefined {
  return db().select().from(reviewers).where(eq(reviewers.id, id)).get();
}

export function reviewersOf(reviewId: string): Reviewer[] {
  return db().select().from(reviewers).where(eq(reviewers.reviewId, reviewId)).all();
}

/** Oldest first. */
export function commentRows(reviewId: string): CommentRow[] {
  return db()
    .select(COMMENT_COLUMNS)
    .from(comments)
    .where(eq(comments.reviewId, reviewId))
    .orderBy(comments.createdAt, sql`rowid`)
    .all();
}

export function findComment(reviewId: string, id: string): CommentRow | undefined {
  return db()
    .select(COMMENT_COLUMNS)
    .from(comments)
    .where(and(eq(comments.reviewId, reviewId), eq(comments.id, id)))
    .get();
}

/** Oldest first. */
export function verdictRows(reviewId: string): VerdictRow[] {
  return db().select().from(verdicts).where(eq(verdicts.reviewId, reviewId)).orderBy(verdicts.createdAt).all();
}
