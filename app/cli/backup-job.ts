import { constants, getPriority, setPriority } from "node:os";
import { BackupBusyRefusal, backUp } from "~/platform/backups/backup.server";
import { BUSY_EXIT_CODE } from "~/platform/backups/process.server";
import { friendlyErrorMessage } from "~/platform/friendly-errors";

/** The child's side of `backUpInChildProcess`. It is not for people, so the help leaves it out. */
export async function backupJob(kind: "manual" | "scheduled"): Promise<void> {
  // A server that was killed starts this backup again, and would otherwise wait for the lock.
  process.once("disconnect", () => process.kill(process.pid, "SIGKILL"));
  process.channel?.unref();
  try {
    // Pages come first, but at the lowest priority a busy server could starve a backup.
    setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
    await backUp(undefined, { kind });
  } catch (error) {
    console.error(friendlyErrorMessage(error) ?? String(error));
    process.exitCode = error instanceof BackupBusyRefusal ? BUSY_EXIT_CODE : 1;
  }
}
