import { resolve } from "node:path";
import pLimit from "p-limit";
import { Piscina } from "piscina";
import type { TaskInput, TaskName, TaskOutcome, TaskResult } from "~/workers/tasks";
import { keyedMutex } from "./concurrency";
import { config } from "./config.server";
import { MB, MINUTE } from "./format";
import { logError } from "./log.server";
import { errorCode, Refusal } from "./refusal";

/** There is one more thread than there are named queues, so those can never hold up everything else. */
export const WORKER_LIMITS = { threads: 4, heapMb: 256, deadlineMs: MINUTE, idleMs: 10_000 };

interface TaskOptions {
  /** Whose input it is. A member has one task running at a time, so members take turns. */
  memberId: string;
  /** What a refusal calls the input, such as "The course". */
  subject: string;
  /** Tasks that name the same queue run one at a time, across all members. */
  queue?: "large courses" | "pictures" | "archives";
  /** Added to the deadline, for input that is known to be large. */
  extraMs?: number;
}

/** The input passed the heap limit or the deadline. */
export class WorkerLimitRefusal extends Refusal {}

const withLock = keyedMutex();
/** Tasks wait here and not in the pool, so that a deadline counts only the time spent running. */
const withThread = pLimit(WORKER_LIMITS.threads);
let pool: Piscina | undefined;

/** Runs one of `app/workers/tasks.ts` off the main thread. Once this settles, the task has stopped writing files. */
export function runInWorker<Name extends TaskName>(
  name: Name,
  input: TaskInput<Name>,
  options: TaskOptions,
): Promise<TaskResult<Name>> {
  const run = () => withThread(() => runNow(name, input, options) as Promise<TaskResult<Name>>);
  return withLock(`member ${options.memberId}`, () => (options.queue ? withLock(options.queue, run) : run()));
}

export async function closeWorkers(): Promise<void> {
  const closing = pool;
  pool = undefined;
  await closing?.destroy();
}

async function runNow(name: TaskName, input: unknown, { subject, extraMs = 0 }: TaskOptions): Promise<unknown> {
  pool ??= createPool();
  const threads = pool;
  const deadline = new AbortController();
  let stopping: Promise<unknown> | undefined;
  const timer = setTimeout(() => {
    const before = threads.threads;
    deadline.abort();
    // The pool rejects at once, while the thread that it has dropped may still be running.
    stopping = Promise.all(before.filter((one) => !threads.threads.includes(one)).map((one) => one.terminate()));
  }, WORKER_LIMITS.deadlineMs + extraMs);

  let outcome: TaskOutcome;
  try {
    outcome = await threads.run({ name, input }, { signal: deadline.signal });
  } catch (error) {
    await stopping;
    const cause = deadline.signal.aborted
      ? "took longer to read"
      : errorCode(error) === "ERR_WORKER_OUT_OF_MEMORY" && "needs more memory to read";
    if (!cause) throw error;
    throw new WorkerLimitRefusal(
      `${subject} ${cause} than this site allows. Make it smaller or simpler, and try again.`,
      { status: 413 },
    );
  } finally {
    clearTimeout(timer);
  }
  if ("refusal" in outcome) throw new Refusal(outcome.refusal.title, outcome.refusal);
  return outcome.result;
}

function createPool(): Piscina {
  const { dataDir, uploadsDir } = config();
  return new Piscina({
    filename: resolve("build/workers/main.js"),
    workerData: { DATA_DIR: dataDir, UPLOADS_DIR: uploadsDir },
    minThreads: 0,
    maxThreads: WORKER_LIMITS.threads,
    idleTimeout: WORKER_LIMITS.idleMs,
    // Left alone, each thread's space for new objects grows to 48 MB.
    resourceLimits: { maxOldGenerationSizeMb: WORKER_LIMITS.heapMb, maxYoungGenerationSizeMb: 12 },
    recordTiming: false,
  }).on("error", (error) => logError("running a worker", error));
}

/** The `extraMs` for a zip: a second for each megabyte, which allows for a slow disk. */
export function timeToUnpack(bytes: number): number {
  return Math.ceil(bytes / MB) * 1000;
}
