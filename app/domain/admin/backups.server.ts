import { inArray } from "drizzle-orm";
import { backupsFolder, removeBackup, type StoredBackup, storedBackups } from "~/platform/backups/folder.server";
import { lastBackupAt, recordBackup } from "~/platform/backups/record.server";
import { db, transaction } from "~/platform/database.server";
import { enqueue, type Job, updateJob } from "~/platform/jobs.server";
import { Refusal } from "~/platform/refusal";
import { usingReserve } from "~/platform/reserve.server";
import { jobs } from "~/platform/schema/jobs";
import type { MemberViewer } from "../accounts/viewer";
import { logAdminAction } from "../audit/log.server";
import { type SiteSettings, siteSettings } from "../settings/settings.server";
import { roomProblem } from "./backup-jobs.server";
import { currentPeriod, isBackupDue } from "./backup-schedule.server";

export interface BackupProblem {
  title: string;
  cause: string;
}

export interface BackupStatus {
  schedule: SiteSettings["backup_schedule"];
  kept: number;
  lastAt: Date | null;
  /** Null while the schedule is off. */
  nextAt: Date | "now" | null;
  isRunning: boolean;
  problems: BackupProblem[];
}

export function backupStatus(): BackupStatus {
  const { backup_schedule: schedule, backups_kept: kept } = siteSettings();
  const queued = backupJobs();
  const retryAt = queued.find((job) => job.kind === "scheduled-backup" && !isUnderWay(job))?.runAt;
  return {
    schedule,
    kept,
    lastAt: lastBackupAt(),
    nextAt: isBackupDue() ? (retryAt ?? "now") : (currentPeriod()?.end ?? null),
    isRunning: queued.some(isUnderWay),
    problems: problemsWith(queued),
  };
}

export function listBackups(): { folder: string; backups: StoredBackup[] } {
  return { folder: backupsFolder(), backups: storedBackups() };
}

/** Returns whether it started one: a press while one is under way adds nothing. */
export function requestBackup(viewer: MemberViewer): boolean {
  const queued = backupJobs();
  if (queued.some(isUnderWay)) return false;
  const problem = roomProblem();
  if (problem) throw new Refusal(`No backup was started. ${problem}`);
  transaction(() => {
    // One that has failed is tried again in its place, so that success also clears its warning.
    for (const { id } of queued) updateJob(id, { runAt: new Date() });
    if (queued.length === 0) enqueue("manual-backup", { askedAt: Date.now() });
    logAdminAction(viewer, "Started a backup");
  });
  return true;
}

export async function deleteBackup(viewer: MemberViewer, name: string): Promise<void> {
  const backup = storedBackups().find((one) => one.name === name);
  if (!backup) throw new Refusal("That backup is no longer on the server.");
  usingReserve(() => logAdminAction(viewer, `Deleted the backup ${name}`));
  await removeBackup(backup);
  // A backup from an earlier release may be named a moment before the time that is recorded for it.
  const lag = (lastBackupAt()?.getTime() ?? 0) - backup.createdAt.getTime();
  if (backup.kind !== "migration" && lag >= 0 && lag < 1000)
    recordBackup(storedBackups().find(({ kind, isIncomplete }) => kind !== "migration" && !isIncomplete)?.createdAt);
}

function backupJobs(): Job[] {
  return db()
    .select()
    .from(jobs)
    .where(inArray(jobs.kind, ["scheduled-backup", "manual-backup"]))
    .all();
}

function isUnderWay({ failures, runAt }: Job): boolean {
  return failures === 0 || (runAt !== null && runAt.getTime() <= Date.now());
}

function problemsWith(queued: Job[]): BackupProblem[] {
  const failure = queued.find(({ failures }) => failures > 0)?.lastError;
  // A backup that is being written has taken some of the room already.
  const shortage = queued.length === 0 && currentPeriod() && roomProblem();
  const newest = storedBackups().find(({ kind }) => kind !== "migration");
  const isIncomplete = newest?.isIncomplete && newest.createdAt > (lastBackupAt() ?? new Date(0));
  const gap = isIncomplete && "Some uploads are missing from the disk. “coursefolio doctor” names them.";
  return [
    { title: "A backup failed, and will be tried again.", cause: failure },
    { title: "The disk is too full for the next backup.", cause: shortage },
    { title: "The latest backup is incomplete.", cause: gap },
  ].flatMap(({ title, cause }) => (cause ? [{ title, cause }] : []));
}
