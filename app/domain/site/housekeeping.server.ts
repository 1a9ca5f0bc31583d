import { closeDatabase } from "~/platform/database.server";
import { HOUR } from "~/platform/format";
import { lockData } from "~/platform/locks.server";
import { logError } from "~/platform/log.server";
import { migrateDatabase } from "~/platform/migrations.server";
import { keepReserve } from "~/platform/reserve.server";
import { siteSecret } from "~/platform/secret.server";
import { openStore, removeLooseFolders } from "~/platform/store.server";
import { dropExpiredLinks } from "../accounts/links.server";
import { dropExpiredSessions } from "../accounts/sessions.server";
import { dropExpiredHeld, dropInterrupted } from "../files/holding.server";
import { indexWhatIsMissing } from "../search/indexing.server";
import { writeCounts } from "../sharing/counting.server";

/** Readies the data for serving, and answers with the way to close it. */
export async function openSite(): Promise<() => void> {
  const unlock = lockData();
  siteSecret();
  migrateDatabase();
  indexWhatIsMissing();
  dropInterrupted();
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
    dropExpiredSessions();
    dropExpiredLinks();
    dropExpiredHeld();
    await removeLooseFolders();
    keepReserve();
  } catch (error) {
    logError("sweeping", error);
  }
}
