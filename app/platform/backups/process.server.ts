import { fork } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { config } from "../config.server";
import { JobPostponed } from "../jobs.server";
import { isLocked } from "../locks.server";
import { sweepUnfinishedBackups } from "./folder.server";

/** `EX_TEMPFAIL`: another backup had the lock. */
export const BUSY_EXIT_CODE = 75;

/**
 * Makes a backup in a child process. SQLite's copy and its integrity check are each one long call, which would hold up
 * every page here, and which a worker thread cannot be stopped in. The child takes the backup lock itself.
 */
export async function backUpInChildProcess(kind: "manual" | "scheduled", signal: AbortSignal): Promise<void> {
  if (signal.aborted || isLocked("backup")) throw new JobPostponed();
  const { dataDir, uploadsDir } = config();
  const child = fork("build/cli/index.js", ["backup-job", kind], {
    env: { NODE_ENV: "production", DATA_DIR: dataDir, UPLOADS_DIR: uploadsDir },
    execArgv: [],
    stdio: ["ignore", "ignore", "pipe", "ipc"],
  });
  const stop = (): boolean => child.kill("SIGTERM");
  signal.addEventListener("abort", stop);
  try {
    const [[code, killedBy], printed] = await Promise.all([once(child, "close"), child.stderr && text(child.stderr)]);
    // Ctrl-C and some service managers stop the child before the server has begun to close.
    if (code === BUSY_EXIT_CODE || ["SIGTERM", "SIGINT"].includes(killedBy)) throw new JobPostponed();
    if (killedBy) throw new Error(`The backup was stopped by ${killedBy}. The server may be short of memory.`);
    if (code !== 0) throw new Error(printed?.trim() || `The backup ended with the exit code ${code}.`);
  } finally {
    signal.removeEventListener("abort", stop);
    await sweepUnfinishedBackups();
  }
}
