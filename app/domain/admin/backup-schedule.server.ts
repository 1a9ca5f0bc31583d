import { LAST_SCHEDULED_FILE, lastBackupAt } from "~/platform/backups/record.server";
import { DAY } from "~/platform/format";
import { cancelJobs, enqueue, findJob } from "~/platform/jobs.server";
import { usingReserve } from "~/platform/reserve.server";
import { siteSettings } from "../settings/settings.server";

const PERIODS = { daily: DAY, weekly: 7 * DAY };
/** Periods are counted from a Sunday at 03:00 UTC, so a late backup does not move the ones after it. */
const FIRST_PERIOD = Date.UTC(1970, 0, 4, 3);

/** The day or week that should have one scheduled backup. Null while the schedule is off. */
export function currentPeriod(): { start: Date; end: Date } | null {
  const { backup_schedule: schedule } = siteSettings();
  if (schedule === "off") return null;
  const start = Date.now() - ((Date.now() - FIRST_PERIOD) % PERIODS[schedule]);
  return { start: new Date(start), end: new Date(start + PERIODS[schedule]) };
}

/** A time after the period was written by a clock that was wrong, and must not put off every backup until then. */
export function isInCurrentPeriod(time: Date | null): boolean {
  const period = currentPeriod();
  return time !== null && period !== null && time >= period.start && time < period.end;
}

export function isBackupDue(): boolean {
  return currentPeriod() !== null && !isInCurrentPeriod(lastBackupAt(LAST_SCHEDULED_FILE));
}

/** Keeps one job in the queue while a backup is due, and none otherwise. */
export function followBackupSchedule(): void {
  const [isDue, isQueued] = [isBackupDue(), findJob("scheduled-backup", {}) !== undefined];
  if (isDue && !isQueued) usingReserve(() => enqueue("scheduled-backup", {}));
  if (!isDue && isQueued) usingReserve(() => cancelJobs("scheduled-backup", {}));
}
