import { and, count, desc, eq, gt } from "drizzle-orm";
import { db, transaction } from "~/platform/database.server";
import type { Job } from "~/platform/jobs.server";
import { deleteJob } from "~/platform/jobs.server";
import { Refusal } from "~/platform/refusal";
import { usingReserve } from "~/platform/reserve.server";
import type { JobKind } from "~/platform/schema/jobs";
import { jobs } from "~/platform/schema/jobs";
import { findMemberById } from "../accounts/members.server";
import type { MemberViewer } from "../accounts/viewer";
import { logAdminAction } from "../audit/log.server";
import { findMessage } from "../messages/records.server";

export interface FailedJob {
  id: number;
  label: string;
  /** The address that an email is for. */
  to: string | undefined;
  queuedAt: Date;
  error: string;
  failures: number;
  /** Null once it has been given up. */
  nextTry: Date | null;
  /** Only an email can be done without. */
  canDiscard: boolean;
}

const MAX_SHOWN = 20;

const LABELS: Record<JobKind, string> = {
  "email-message": "Emailing a message to a member",
  "email-answer": "Emailing a share link",
  "email-reset-link": "Emailing a password reset link",
  "email-review-confirmation": "Asking a reviewer to confirm their address",
  "email-review-digest": "Emailing a review's new comments",
  "email-review-reminder": "Emailing a reminder that a review is due",
  "email-lost-record": "Warning a member that their domain's record has gone",
  "check-domain": "Checking a member's domain",
  "remove-upload": "Removing a deleted upload",
  "reindex-member": "Updating a member's work in search",
  "reindex-site": "Rebuilding the search index",
  "reread-manifests": "Reading older courses' manifests again",
  "list-places": "Listing the slides and lessons of stored courses",
  "draw-posters": "Drawing the first pages of stored PDFs",
  "scheduled-backup": "Making the scheduled backup",
  "manual-backup": "Making a backup that an admin asked for",
  sweep: "Clearing out what has expired",
};

const HAS_FAILED = gt(jobs.failures, 0);

/** The newest of them, and how many there are. */
export function failedJobs(): { shown: FailedJob[]; total: number } {
  const rows = db().select().from(jobs).where(HAS_FAILED).orderBy(desc(jobs.id)).limit(MAX_SHOWN).all();
  return {
    total: db().select({ total: count() }).from(jobs).where(HAS_FAILED).get()?.total ?? 0,
    shown: rows.map(({ id, kind, payload, lastError, failures, runAt, createdAt }) => ({
      id,
      label: LABELS[kind],
      to: recipientOf(kind, payload),
      queuedAt: createdAt,
      error: lastError ?? "",
      failures,
      nextTry: runAt,
      canDiscard: kind.startsWith("email-"),
    })),
  };
}

/** Returns whether there were any. */
export function retryFailedJobs(viewer: MemberViewer): boolean {
  return transaction(() => {
    const { changes } = db().update(jobs).set({ runAt: new Date() }).where(HAS_FAILED).run();
    if (changes > 0) logAdminAction(viewer, "Tried the failed jobs again");
    return changes > 0;
  });
}

export function discardFailedEmail(viewer: MemberViewer, id: number): void {
  usingReserve(() => {
    const job = db()
      .select()
      .from(jobs)
      .where(and(HAS_FAILED, eq(jobs.id, id)))
      .get();
    if (!job?.kind.startsWith("email-")) throw new Refusal("That email is no longer waiting.");
    deleteJob(id);
    logAdminAction(viewer, `Discarded a failed job: ${LABELS[job.kind].toLowerCase()}`);
  });
}

function recipientOf(kind: JobKind, payload: Job["payload"]): string | undefined {
  const { messageId, memberId }: { messageId?: string; memberId?: string | null } = Object(payload);
  const message = findMessage(messageId ?? "");
  if (kind === "email-answer") return message?.email;
  return kind.startsWith("email-") ? findMemberById(message?.recipientId ?? memberId ?? "")?.email : undefined;
}
