import { deleteExpiredLinks } from "~/domain/accounts/links.server";
import { emailResetLink } from "~/domain/accounts/recovery.server";
import { deleteExpiredSessions } from "~/domain/accounts/sessions.server";
import { runManualBackup, runScheduledBackup } from "~/domain/admin/backup-jobs.server";
import { followBackupSchedule } from "~/domain/admin/backup-schedule.server";
import { rereadManifests } from "~/domain/courses/old-outlines.server";
import { listMissingPlaces } from "~/domain/courses/places/lists.server";
import { deleteExpiredUploads } from "~/domain/files/held-uploads.server";
import { emailAnswer, emailMessage } from "~/domain/messages/emails.server";
import { checkDomain, emailLostRecord, queueDueChecks } from "~/domain/own-domains/proofs.server";
import { reindexMember, reindexSite } from "~/domain/portfolios/indexing.server";
import { drawPosters } from "~/domain/projects/artefacts/posters.server";
import { emailConfirmation, emailDigest, emailReminder } from "~/domain/reviews/emails.server";
import { queueReminders } from "~/domain/reviews/mailing.server";
import { writeCounts } from "~/domain/sharing/counting.server";
import { sweepUnfinishedBackups } from "~/platform/backups/folder.server";
import { HOUR, MINUTE } from "~/platform/format";
import { deleteAbandonedJobs, enqueueOnce } from "~/platform/jobs.server";
import { checkDisk, usingReserve } from "~/platform/reserve.server";
import type { JobKind, JobPayloads } from "~/platform/schema/jobs";
import { removeUpload } from "~/platform/store/commit.server";

/** The jobs of one queue run one at a time, and no queue waits for another. */
export const QUEUES = ["mail", "files", "search", "courses", "backups", "domains"] as const;

export type Queue = (typeof QUEUES)[number];

interface JobDefinition<Payload> {
  queue: Queue;
  /** A job can run more than once, and what it names may have been deleted. `signal` aborts when the site closes. */
  run(payload: Payload, signal: AbortSignal): void | Promise<void>;
}

export const JOBS: { [Kind in JobKind]: JobDefinition<JobPayloads[Kind]> } = {
  "email-message": { queue: "mail", run: emailMessage },
  "email-answer": { queue: "mail", run: emailAnswer },
  "email-reset-link": { queue: "mail", run: emailResetLink },
  "email-review-confirmation": { queue: "mail", run: emailConfirmation },
  "email-review-digest": { queue: "mail", run: emailDigest },
  "email-review-reminder": { queue: "mail", run: emailReminder },
  "email-lost-record": { queue: "mail", run: emailLostRecord },
  "check-domain": { queue: "domains", run: ({ memberId }) => checkDomain(memberId) },
  "remove-upload": { queue: "files", run: removeUpload },
  sweep: { queue: "files", run: sweep },
  "reindex-member": { queue: "search", run: reindexMember },
  "reindex-site": { queue: "search", run: reindexSite },
  "reread-manifests": { queue: "courses", run: rereadManifests },
  "list-places": { queue: "courses", run: listMissingPlaces },
  "draw-posters": { queue: "courses", run: drawPosters },
  "scheduled-backup": { queue: "backups", run: runScheduledBackup },
  "manual-backup": { queue: "backups", run: runManualBackup },
};

/** Recurring work. Each runs at start too. */
export const SCHEDULE: { everyMs: number; run(): void }[] = [
  { everyMs: 10_000, run: checkDisk },
  { everyMs: HOUR, run: () => usingReserve(() => enqueueOnce("sweep", {})) },
  { everyMs: 5 * MINUTE, run: () => usingReserve(queueDueChecks) },
  // Counts wait in memory so that reading a page writes nothing. A crash can lose this much of them.
  { everyMs: 30_000, run: writeCounts },
  { everyMs: MINUTE, run: followBackupSchedule },
];

async function sweep(): Promise<void> {
  usingReserve(() => {
    deleteExpiredSessions();
    deleteExpiredLinks();
    deleteExpiredUploads();
    deleteAbandonedJobs();
    queueReminders();
  });
  await sweepUnfinishedBackups();
}
