import { existsSync } from "node:fs";
import { queueRereadIfNeeded } from "./domain/courses/old-outlines.server";
import { queuePlacesIfNeeded } from "./domain/courses/places/lists.server";
import { deleteInterruptedUploads } from "./domain/files/held-uploads.server";
import { assignMissingSlugs } from "./domain/projects/slugs.server";
import { queueIndexIfEmpty } from "./domain/search-index/entries.server";
import { writeCounts } from "./domain/sharing/counting.server";
import { deleteUnfinishedImports } from "./domain/transfer/importing.server";
import { startJobs, stopJobs } from "./jobs/runner.server";
import { finishRestoreOrRefuse, interruptedRestore } from "./platform/backups/swap.server";
import { clearCaches } from "./platform/caches.server";
import type { Config } from "./platform/config.server";
import { config, setConfig } from "./platform/config.server";
import { closeDatabase, databasePath, openDatabase, readOnly } from "./platform/database.server";
import { lockData } from "./platform/locks.server";
import { migrateDatabase, schemaState } from "./platform/migrations.server";
import { watchPublicChanges } from "./platform/public-changes.server";
import { openReserve, releasingReserve, usingReserve } from "./platform/reserve.server";
import { siteSecret } from "./platform/secret.server";
import { openStore } from "./platform/store/store.server";
import { closeWorkers } from "./platform/workers.server";

export interface OpenSite {
  close(): Promise<void>;
}

let isOpen = false;

/**
 * The composition root. It opens the database, the file store, the jobs, the workers and the caches, and listens on no port.
 * A process has one site open at a time.
 */
export async function openSite(settings: Config = config()): Promise<OpenSite> {
  if (isOpen) throw new Error("A site is already open in this process.");
  setConfig(settings);
  const unlock = lockData();
  isOpen = true;
  const close = async (): Promise<void> => {
    await stopJobs();
    await closeWorkers();
    writeCounts();
    closeData();
    unlock();
    setConfig(undefined);
    isOpen = false;
  };

  try {
    await finishRestoreOrRefuse();
    openData();
    usingReserve(watchPublicChanges);
    await openStore();
    usingReserve(deleteUnfinishedImports);
    usingReserve(deleteInterruptedUploads);
    usingReserve(assignMissingSlugs);
    usingReserve(queueIndexIfEmpty);
    usingReserve(queueRereadIfNeeded);
    usingReserve(queuePlacesIfNeeded);
    openReserve();
    await startJobs();
    return { close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** For a command that may run beside the server. It shares a current database, and locks only to migrate or restore one. */
export async function withDatabase<Result>(work: () => Promise<Result>): Promise<Result> {
  if (isOpen) return work();
  const isWhole = [undefined, "leftovers"].includes(interruptedRestore());
  const isCurrent =
    isWhole &&
    existsSync(databasePath()) &&
    releasingReserve(() => readOnly(databasePath(), schemaState)) === "current";
  const unlock = isCurrent ? undefined : lockData();
  try {
    if (unlock) await finishRestoreOrRefuse();
    openData();
    return await work();
  } finally {
    await closeWorkers();
    closeData();
    unlock?.();
  }
}

function openData(): void {
  siteSecret();
  releasingReserve(openDatabase);
  migrateDatabase();
}

function closeData(): void {
  closeDatabase();
  clearCaches();
}
