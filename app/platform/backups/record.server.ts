import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { config } from "../config.server";

/** A file and not a row, so that a backup never writes to the database, whatever its version. */
export const LAST_BACKUP_FILE = "last-backup";

/** The backup itself may be moved off the server as soon as it is made, and is not then due again. */
export const LAST_SCHEDULED_FILE = "last-scheduled-backup";

export function recordBackup(at: Date, record = LAST_BACKUP_FILE): void {
  writeFileSync(join(config().dataDir, record), `${at.toISOString()}\n`);
}

export function lastBackupAt(record = LAST_BACKUP_FILE): Date | null {
  const path = join(config().dataDir, record);
  const time = existsSync(path) ? Date.parse(readFileSync(path, "utf8").trim()) : Number.NaN;
  return Number.isNaN(time) ? null : new Date(time);
}
