import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { config } from "../config.server";
import { fileBytes } from "../disk-space.server";
import { tryLock } from "../locks.server";
import { errorCode } from "../refusal";
import { removePath } from "../store/disk.server";

/** A file's name is all that says what it is, so the list is right after any crash, copy or deletion. */
export const PREFIXES = { manual: "coursefolio", scheduled: "scheduled", migration: "before-migration" } as const;

export type BackupKind = keyof typeof PREFIXES;

export interface StoredBackup {
  name: string;
  kind: BackupKind;
  createdAt: Date;
  bytes: number;
  isIncomplete: boolean;
}

const NAME = /^([a-z-]+)-(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d)-(\d{3})Z(-incomplete)?\.(?:zip|db)$/;

export const backupsFolder = (): string => join(config().dataDir, "backups");

/** Holds a copy of the database while a backup is written or read back. */
export const scratchFolder = (): string => join(config().dataDir, "snapshot.partial");

/** Newest first. A file that the host has named is left out, and so is never touched. */
export function storedBackups(): StoredBackup[] {
  return fileNames()
    .flatMap((name): StoredBackup[] => {
      const [, prefix, hour, minute, second, ms, incomplete] = NAME.exec(name) ?? [];
      const kind = (Object.keys(PREFIXES) as BackupKind[]).find((one) => PREFIXES[one] === prefix);
      const createdAt = new Date(`${hour}:${minute}:${second}.${ms}Z`);
      if (!kind || Number.isNaN(createdAt.getTime())) return [];
      return [{ name, kind, createdAt, bytes: fileBytes(join(backupsFolder(), name)), isIncomplete: !!incomplete }];
    })
    .sort((a, b) => b.createdAt.getTime() - a.createdAt.getTime());
}

export function removeBackup({ name }: StoredBackup): Promise<void> {
  return removePath(join(backupsFolder(), name));
}

/** Removes what a backup that was killed has left, unless one is running now. */
export async function sweepUnfinishedBackups(): Promise<void> {
  const unlock = unfinishedPaths().length > 0 && tryLock("backup");
  if (unlock) await removeUnfinishedBackups().finally(unlock);
}

/** The caller must hold the backup lock. */
export async function removeUnfinishedBackups(): Promise<void> {
  await Promise.all(unfinishedPaths().map(removePath));
}

function unfinishedPaths(): string[] {
  const partials = fileNames().filter((name) => name.endsWith(".partial") && NAME.test(name.slice(0, -8)));
  return [...partials.map((name) => join(backupsFolder(), name)), scratchFolder()].filter(existsSync);
}

/** A folder that cannot be used must not break the pages that would say so. The next backup reports it. */
function fileNames(): string[] {
  try {
    const entries = readdirSync(backupsFolder(), { withFileTypes: true });
    return entries.filter((entry) => entry.isFile()).map(({ name }) => name);
  } catch (error) {
    if (["ENOENT", "ENOTDIR", "EACCES"].includes(errorCode(error) ?? "")) return [];
    throw error;
  }
}
