import { setImmediate as nextTick, setTimeout as sleep } from "node:timers/promises";
import { HOUR, MINUTE, truncate } from "~/platform/format";
import type { Job } from "~/platform/jobs.server";
import {
  deleteJob,
  JobPostponed,
  lastJobId,
  makeWaitingJobsDue,
  nextDueJob,
  PermanentFailure,
  updateJob,
} from "~/platform/jobs.server";
import { log, logError } from "~/platform/log.server";
import { asRefusal } from "~/platform/refusal";
import { usingReserve } from "~/platform/reserve.server";
import type { JobKind } from "~/platform/schema/jobs";
import { JOBS, QUEUES, type Queue, SCHEDULE } from "./list.server";

const POLL_MS = 1000;
const POSTPONE_MS = 5000;
const MAX_WAIT_MS = 3000;
const RETRY_DELAYS = [15_000, MINUTE, 5 * MINUTE, 15 * MINUTE, HOUR, 3 * HOUR, 6 * HOUR];
/** Mail is given up after about two days. Other jobs never are. */
const MAX_MAIL_FAILURES = 14;
/** The queues that are quick, and depend on nothing outside this machine. */
const LOCAL_QUEUES: Queue[] = ["files", "search"];

let runner: JobRunner | undefined;

/** Resolves once the local work that the last run left is done. */
export async function startJobs(): Promise<void> {
  runner = new JobRunner();
  await runner.start();
}

/** A job that is cut short keeps its row, and runs again at the next start. */
export async function stopJobs(): Promise<void> {
  await runner?.stop();
  runner = undefined;
}

/** Resolves once none of the queues' jobs is due. */
export async function runJobs(queues: readonly Queue[] = QUEUES): Promise<void> {
  await Promise.all(queues.map((queue) => runner?.drain(queue)));
}

/**
 * Starts the jobs that `work` queues without waiting for the next poll. It gives the local ones a few seconds to
 * finish, so that the page after a deletion or a renaming is already up to date. It never waits for mail.
 */
export async function withQueuedJobs<Result>(work: () => Promise<Result>): Promise<Result> {
  const before = lastJobId();
  try {
    return await work();
  } finally {
    if (runner && lastJobId() !== before) {
      void runJobs(["mail"]);
      await waitBriefly(runJobs(LOCAL_QUEUES));
    }
  }
}

class JobRunner {
  readonly #stopping = new AbortController();
  readonly #draining = new Map<Queue, Promise<void>>();
  readonly #timers: NodeJS.Timeout[] = [];
  /** Outcomes that could not be written, as on a full disk. Without this, a sent email would be sent again. */
  readonly #unsaved = new Map<number, () => void>();
  #isStopped = false;

  async start(): Promise<void> {
    logErrors(() => usingReserve(makeWaitingJobsDue));
    for (const { everyMs, run } of SCHEDULE) {
      logErrors(run);
      this.#timers.push(setInterval(logErrors, everyMs, run).unref());
    }
    this.#timers.push(setInterval(runJobs, POLL_MS).unref());
    await runJobs(LOCAL_QUEUES);
  }

  async stop(): Promise<void> {
    for (const timer of this.#timers) clearInterval(timer);
    this.#stopping.abort();
    await waitBriefly(Promise.all(this.#draining.values()));
    this.#isStopped = true;
  }

  drain(queue: Queue): Promise<void> {
    const draining = this.#draining.get(queue) ?? this.#runDueJobs(queue);
    this.#draining.set(queue, draining);
    return draining;
  }

  async #runDueJobs(queue: Queue): Promise<void> {
    const kinds = (Object.keys(JOBS) as JobKind[]).filter((kind) => JOBS[kind].queue === queue);
    try {
      while (true) {
        await nextTick();
        const job = this.#stopping.signal.aborted ? undefined : nextDueJob(kinds);
        if (!job) return;
        const saveOutcome = this.#unsaved.get(job.id) ?? (await this.#run(job));
        if (this.#isStopped) return;
        this.#unsaved.set(job.id, saveOutcome);
        usingReserve(saveOutcome);
        this.#unsaved.delete(job.id);
      }
    } catch (error) {
      if (!asRefusal(error)) logError("running jobs", error);
    } finally {
      this.#draining.delete(queue);
    }
  }

  async #run(job: Job): Promise<() => void> {
    const { signal } = this.#stopping;
    try {
      await JOBS[job.kind].run(job.payload as never, signal);
      return () => deleteJob(job.id);
    } catch (error) {
      if (error instanceof JobPostponed || signal.aborted)
        return () => updateJob(job.id, { runAt: new Date(Date.now() + POSTPONE_MS) });
      return () => recordFailure(job, error);
    }
  }
}

function recordFailure({ id, kind, failures: earlier }: Job, error: unknown): void {
  const failures = earlier + 1;
  const delay = RETRY_DELAYS[earlier] ?? Math.max(...RETRY_DELAYS);
  const givesUp = error instanceof PermanentFailure || (JOBS[kind].queue === "mail" && failures >= MAX_MAIL_FAILURES);
  // A mail server's rejection can quote a link from the message, and links hold secrets.
  const message = (error instanceof Error ? error.message : String(error)).replace(/https?:\/\/\S+/g, "(a link)");
  const lastError = truncate(message, 300);
  updateJob(id, { failures, lastError, runAt: givesUp ? null : new Date(Date.now() + delay) });
  log(`The job ${kind} failed, and ${givesUp ? "has been given up" : "will be tried again"}: ${lastError}`);
}

function logErrors(task: () => void): void {
  try {
    task();
  } catch (error) {
    logError("scheduling jobs", error);
  }
}

async function waitBriefly(work: Promise<unknown>): Promise<void> {
  const timeout = new AbortController();
  await Promise.race([work, sleep(MAX_WAIT_MS, undefined, { signal: timeout.signal })]).finally(() => timeout.abort());
}
