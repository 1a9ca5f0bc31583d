import { mkdirSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { config } from "./config.server";
import { errorCode, Refusal } from "./refusal";

type LockName = "server" | "backup";

/** Held locks, which would otherwise be released when they are garbage-collected. */
const held = new Set<Sqlite.Database>();

/**
 * Returns the way to release the lock, or nothing if another process has it. It is SQLite's file lock on an
 * empty database, which the system releases when a process dies, so no lock is ever stale.
 */
export function tryLock(name: LockName, waitMs = 0): (() => void) | undefined {
  mkdirSync(config().dataDir, { recursive: true, mode: 0o700 });
  const file = new Sqlite(join(config().dataDir, `${name}.lock`), { timeout: waitMs });
  try {
    file.exec("pragma journal_mode = memory; begin exclusive");
  } catch (error) {
    file.close();
    if (errorCode(error) === "SQLITE_BUSY") return undefined;
    throw error;
  }
  held.add(file);
  return () => held.delete(file.close());
}

export function isLocked(name: LockName): boolean {
  const release = tryLock(name);
  release?.();
  return !release;
}

/** For serving, migrating and restoring: one process at a time. */
export function lockData(): () => void {
  const release = tryLock("server", 500);
  if (release) return release;
  throw new Refusal(
    `Another Coursefolio is already running on ${config().dataDir}. Stop it first, or set DATA_DIR to another folder.`,
  );
}
