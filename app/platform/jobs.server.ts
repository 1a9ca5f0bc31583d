import { and, eq, inArray, isNotNull, isNull, lt, lte } from "drizzle-orm";
import { db, prepared } from "./database.server";
import { DAY } from "./format";
import { type JobKind, type JobPayloads, jobs } from "./schema/jobs";

export type Job = typeof jobs.$inferSelect;

const ABANDONED_JOB_TTL = 30 * DAY;

/** Thrown by a job that cannot run just now. It is tried again shortly, and does not count as a failure. */
export class JobPostponed extends Error {}

/** Thrown by a job that would fail in the same way every time. It is given up at once. */
export class PermanentFailure extends Error {}

/** Call in the transaction that makes the job necessary, so that neither can exist without the other. Returns its id. */
export function enqueue<Kind extends JobKind>(kind: Kind, payload: JobPayloads[Kind], delayMs = 0): number {
  const runAt = new Date(Date.now() + delayMs);
  return db().insert(jobs).values({ kind, payload, runAt }).returning({ id: jobs.id }).get().id;
}

/** As `enqueue`, in place of any job that is the same. */
export function enqueueOnce<Kind extends JobKind>(kind: Kind, payload: JobPayloads[Kind]): void {
  cancelJobs(kind, payload);
  enqueue(kind, payload);
}

export function cancelJobs<Kind extends JobKind>(kind: Kind, payload: JobPayloads[Kind]): void {
  db()
    .delete(jobs)
    .where(and(eq(jobs.kind, kind), eq(jobs.payload, payload)))
    .run();
}

export function findJob<Kind extends JobKind>(kind: Kind, payload: JobPayloads[Kind]): Job | undefined {
  return db()
    .select()
    .from(jobs)
    .where(and(eq(jobs.kind, kind), eq(jobs.payload, payload)))
    .get();
}

export function nextDueJob(kinds: JobKind[]): Job | undefined {
  const isDue = and(inArray(jobs.kind, kinds), lte(jobs.runAt, new Date()));
  return db().select().from(jobs).where(isDue).orderBy(jobs.runAt, jobs.id).limit(1).get();
}

export function updateJob(id: number, changes: Partial<Pick<Job, "runAt" | "failures" | "lastError">>): void {
  db().update(jobs).set(changes).where(eq(jobs.id, id)).run();
}

export function deleteJob(id: number): void {
  db().delete(jobs).where(eq(jobs.id, id)).run();
}

const sequence = prepared(({ $client }) =>
  $client.prepare<[], number>("select seq from sqlite_sequence where name = 'jobs'").pluck(),
);

/** Rises whenever a job is queued. */
export function lastJobId(): number {
  return sequence().get() ?? 0;
}

/** Called at start, since a restart often follows a fix. */
export function makeWaitingJobsDue(): void {
  db().update(jobs).set({ runAt: new Date() }).where(isNotNull(jobs.runAt)).run();
}

export function deleteAbandonedJobs(): void {
  db()
    .delete(jobs)
    .where(and(isNull(jobs.runAt), lt(jobs.createdAt, new Date(Date.now() - ABANDONED_JOB_TTL))))
    .run();
}
