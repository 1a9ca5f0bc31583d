import {
  removeBackup,
  type StoredBackup,
  storedBackups,
  sweepUnfinishedBackups,
} from "~/platform/backups/folder.server";
import { backUpInChildProcess } from "~/platform/backups/process.server";
import { LAST_SCHEDULED_FILE, lastBackupAt, recordBackup } from "~/platform/backups/record.server";
import { backupRoomProblem } from "~/platform/backups/room.server";
import { Refusal } from "~/platform/refusal";
import type { JobPayloads } from "~/platform/schema/jobs";
import { bytesStored } from "../files/quota.server";
import { siteSettings } from "../settings/settings.server";
import { isBackupDue, isInCurrentPeriod } from "./backup-schedule.server";

/** Each step can be repeated, so a run that was killed after its backup was verified does not make a second. */
export async function runScheduledBackup(_payload: unknown, signal: AbortSignal): Promise<void> {
  if (!isBackupDue()) return;
  const startedAt = new Date();
  if (!scheduledBackups().some(({ createdAt }) => isInCurrentPeriod(createdAt))) await makeBackup("scheduled", signal);
  await prune();
  recordBackup(startedAt, LAST_SCHEDULED_FILE);
}

/** Its row is in the backup that it makes, so a restored site runs it again, and must find nothing to do. */
export async function runManualBackup({ askedAt }: JobPayloads["manual-backup"], signal: AbortSignal): Promise<void> {
  const made = storedBackups().filter(({ kind }) => kind === "manual");
  const times = [lastBackupAt(), ...made.map(({ createdAt }) => createdAt)];
  const isDone = times.some((time) => time && time.getTime() >= askedAt && time.getTime() <= Date.now());
  if (!isDone) await makeBackup("manual", signal);
}

export function roomProblem(): string | undefined {
  return backupRoomProblem(bytesStored());
}

async function makeBackup(kind: "manual" | "scheduled", signal: AbortSignal): Promise<void> {
  await sweepUnfinishedBackups();
  const problem = roomProblem();
  if (problem) throw new Refusal(problem);
  await backUpInChildProcess(kind, signal);
}

/** Incomplete backups never push out the last whole one. One that is dated in the future pushes out none. */
async function prune(): Promise<void> {
  const backups = scheduledBackups().filter(({ createdAt }) => createdAt.getTime() <= Date.now());
  const lastWhole = backups.find(({ isIncomplete }) => !isIncomplete);
  for (const backup of backups.slice(siteSettings().backups_kept)) if (backup !== lastWhole) await removeBackup(backup);
}

function scheduledBackups(): StoredBackup[] {
  return storedBackups().filter(({ kind }) => kind === "scheduled");
}
