import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { config } from "../config.server";

/** A file and not a row, so that a backup never writes to the database, whatever its version. */
export const LAST_BACKUP_FILE = "last-backup";

const path = (): string => join(config().dataDir, LAST_BACKUP_FILE);

export function recordBackup(at: Date): void {
  writeFileSync(path(), `${at.toISOString()}\n`);
}

export function lastBackupAt(): Date | null {
  const time = existsSync(path()) ? Date.parse(readFileSync(path(), "utf8").trim()) : Number.NaN;
  return Number.isNaN(time) ? null : new Date(time);
}
