import { type AnySQLiteColumn, index, integer, real, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import { users } from "./accounts";
import { boolean, string, timestamp, timestampNow } from "./columns";
import { projects } from "./projects";

/** A link at which guests comment on one project. */
export const reviews = sqliteTable(
  "reviews",
  {
    /** Appears in grants, which courses can read, so it must never be enough to open the link. */
    id: text().primaryKey(),
    ownerId: text()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    projectId: text()
      .notNull()
      .references(() => projects.id, { onDelete: "cascade" }),
    /** Seen only by its owner. */
    label: text().notNull(),
    note: string(),
    dueAt: timestamp(),
    closedAt: timestamp(),
    /** What is later than this is new to its owner. */
    seenAt: timestampNow(),
    /** These three are about its owner's emails, as a reviewer's are about theirs. */
    mailedAt: timestampNow(),
    isMuted: boolean(),
    isReminded: boolean(),
    createdAt: timestampNow(),
  },
  (table) => [index("reviews_owner").on(table.ownerId), index("reviews_project").on(table.projectId)],
);

const reviewId = () =>
  text()
    .notNull()
    .references(() => reviews.id, { onDelete: "cascade" });

/** One browser's guest on one link. */
export const reviewers = sqliteTable(
  "reviewers",
  {
    id: text().primaryKey(),
    reviewId: reviewId(),
    /** A digest of the link's id with the key in their cookie, so that no two links' rows can be matched. */
    keyHash: text().notNull(),
    /** The one that they last gave. */
    name: text().notNull(),
    email: string(),
    isConfirmed: boolean(),
    /** Their emails have told them of all up to this time. */
    mailedAt: timestampNow(),
    isMuted: boolean(),
    isReminded: boolean(),
  },
  (table) => [uniqueIndex("reviewers_key").on(table.reviewId, table.keyHash)],
);

export const comments = sqliteTable(
  "comments",
  {
    id: text().primaryKey(),
    reviewId: reviewId(),
    /** A reply has its thread's first comment here, and no place of its own. */
    parentId: text().references((): AnySQLiteColumn => comments.id, { onDelete: "cascade" }),
    /** Null for the owner's. */
    reviewerId: text().references(() => reviewers.id, { onDelete: "cascade" }),
    name: text().notNull(),
    /** Empty once its writer has deleted a comment that has others' replies. */
    text: text().notNull(),
    pictureId: text(),
    /** The project's, as its writer saw it. */
    version: integer().notNull(),
    /** `course:`, `piece:` or `text:` and an id, or empty for the work as a whole. */
    place: string(),
    placeTitle: string(),
    seconds: real(),
    page: integer(),
    /** How far the viewer had scrolled past the top of that page, in heights of it. */
    scroll: real(),
    /** The marker, in hundredths of the screen's width and height. */
    x: real(),
    y: real(),
    createdAt: timestampNow(),
    editedAt: timestamp(),
    resolvedAt: timestamp(),
    /** As for a stop. */
    madeIn: string(),
    snapshot: text(),
  },
  (table) => [
    index("comments_review").on(table.reviewId, table.createdAt),
    index("comments_parent").on(table.parentId),
    index("comments_reviewer").on(table.reviewerId),
  ],
);

/** A reviewer's last word on one version. */
export const verdicts = sqliteTable(
  "verdicts",
  {
    id: text().primaryKey(),
    reviewId: reviewId(),
    reviewerId: text()
      .notNull()
      .references(() => reviewers.id, { onDelete: "cascade" }),
    name: text().notNull(),
    version: integer().notNull(),
    outcome: text({ enum: ["approved", "needs_changes"] }).notNull(),
    testimonial: string(),
    role: string(),
    /** They have said that the testimonial may be published. */
    hasConsent: boolean(),
    createdAt: timestampNow(),
  },
  (table) => [
    index("verdicts_review").on(table.reviewId, table.createdAt),
    uniqueIndex("verdicts_reviewer").on(table.reviewerId, table.version),
  ],
);
