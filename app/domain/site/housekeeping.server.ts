import { mkdirSync } from "node:fs";
import { config } from "~/platform/config.server";
import { closeDatabase, migrateDatabase } from "~/platform/database.server";
import { HOUR } from "~/platform/format";
import { logError } from "~/platform/log.server";
import { siteSecret } from "~/platform/secret.server";
import { openStore, removeLooseFolders } from "~/platform/store.server";
import { dropExpiredSessions } from "../accounts/sessions.server";
import { dropExpiredHeld } from "../files/holding.server";
import { indexWhatIsMissing } from "../search/indexing.server";

/** Readies the data for serving, and answers with the way to close it. */
export async function openSite(): Promise<() => void> {
  mkdirSync(config().dataDir, { recursive: true, mode: 0o700 });
  siteSecret();
  migrateDatabase();
  indexWhatIsMissing();
  await openStore();
  await sweep();

  const timer = setInterval(sweep, HOUR).unref();
  return () => {
    clearInterval(timer);
    closeDatabase();
  };
}

async function sweep(): Promise<void> {
  try {
    dropExpiredSessions();
    dropExpiredHeld();
    await removeLooseFolders();
  } catch (error) {
    logError("sweeping", error);
  }
}
