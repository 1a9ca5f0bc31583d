import { existsSync } from "node:fs";
import { join } from "node:path";
import type Sqlite from "better-sqlite3";
import { z } from "zod";
import { SHELVES } from "../store/store.server";

export const SUMMARY_FILE = "backup.json";

/** The counts cover every other entry, so that a restore can tell when one has been taken out. */
export const summarySchema = z.object({
  format: z.number(),
  createdAt: z.string(),
  entries: z.number(),
  bytes: z.number(),
});

export const BACKUP_FORMAT = 1;

/** The folders, under the uploads folder, that this database's rows own. Each shelf is named for its table. */
export function foldersOwnedBy(database: Sqlite.Database): string[] {
  const hasTable = database.prepare("select 1 from sqlite_master where type = 'table' and name = ?");
  return SHELVES.filter((shelf) => hasTable.get(shelf)).flatMap((shelf) =>
    database
      .prepare<[], string>(`select id from ${shelf}`)
      .pluck()
      .all()
      .map((id) => `${shelf}/${id}`),
  );
}

export function missingFolders(database: Sqlite.Database, uploadsDir: string): string[] {
  return foldersOwnedBy(database).filter((folder) => !existsSync(join(uploadsDir, folder)));
}

export function passesIntegrityCheck(database: Sqlite.Database): boolean {
  return database.pragma("integrity_check", { simple: true }) === "ok";
}
