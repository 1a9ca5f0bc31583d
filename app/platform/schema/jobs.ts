import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Area } from "../store/keys.server";
import { timestamp, timestampNow } from "./columns";

/** With no reviewer, it is the review's owner. */
export interface ReviewRecipient {
  reviewId: string;
  reviewerId: string | null;
}

/** Each kind of job, with its payload. A payload holds ids and never a token, and later releases must still read it. */
export interface JobPayloads {
  "email-message": { messageId: string };
  "email-answer": { messageId: string };
  /** Null when there is nobody to write to. The job is queued all the same, so that the request takes as long. */
  "email-reset-link": { memberId: string | null };
  "email-review-confirmation": { reviewerId: string };
  "email-review-digest": ReviewRecipient;
  "email-review-reminder": ReviewRecipient;
  "email-lost-record": { memberId: string };
  "check-domain": { memberId: string };
  /** Triggers on `packages` and `files`, which are in the migrations, write these. */
  "remove-upload": { area: Area; id: string };
  "reindex-member": { memberId: string };
  "reindex-site": Record<string, never>;
  "reread-manifests": Record<string, never>;
  "list-places": Record<string, never>;
  "draw-posters": Record<string, never>;
  "scheduled-backup": Record<string, never>;
  "manual-backup": { askedAt: number };
  sweep: Record<string, never>;
}

export type JobKind = keyof JobPayloads;

/** Work that is still to be done. A row is deleted once its job succeeds. */
export const jobs = sqliteTable(
  "jobs",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    kind: text().$type<JobKind>().notNull(),
    payload: text({ mode: "json" }).$type<JobPayloads[JobKind]>().notNull(),
    /** When it is next due. Null once it has been given up. */
    runAt: timestamp(),
    failures: integer().notNull().default(0),
    lastError: text(),
    createdAt: timestampNow(),
  },
  (table) => [index("jobs_due").on(table.kind, table.runAt)],
);
