import { deleteExpiredLinks } from "./domain/accounts/links.server";
import { deleteExpiredSessions } from "./domain/accounts/sessions.server";
import { deleteExpiredUploads, deleteInterruptedUploads } from "./domain/files/held-uploads.server";
import { indexWhatIsMissing } from "./domain/search-index/entries.server";
import { writeCounts } from "./domain/sharing/counting.server";
import { closeDatabase } from "./platform/database.server";
import { HOUR } from "./platform/format";
import { lockData } from "./platform/locks.server";
import { logError } from "./platform/log.server";
import { migrateDatabase } from "./platform/migrations.server";
import { createReserve } from "./platform/reserve.server";
import { siteSecret } from "./platform/secret.server";
import { openStore, removeLooseFolders } from "./platform/store/store.server";

/** Readies the data for serving, and returns the way to close it. */
export async function openSite(): Promise<() => void> {
  const unlock = lockData();
  siteSecret();
  migrateDatabase();
  indexWhatIsMissing();
  deleteInterruptedUploads();
  await openStore();
  await sweep();

  const timer = setInterval(sweep, HOUR).unref();
  return () => {
    clearInterval(timer);
    writeCounts();
    closeDatabase();
    unlock();
  };
}

async function sweep(): Promise<void> {
  try {
    deleteExpiredSessions();
    deleteExpiredLinks();
    deleteExpiredUploads();
    await removeLooseFolders();
    createReserve();
  } catch (error) {
    logError("sweeping", error);
  }
}
