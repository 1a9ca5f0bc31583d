import { existsSync } from "node:fs";
import type Sqlite from "better-sqlite3";
import { z } from "zod";
import { pathOf } from "../store/disk.server";
import type { Key } from "../store/keys.server";
import { AREAS, folderKey } from "../store/keys.server";

export const SUMMARY_FILE = "backup.json";

/** The counts cover every other entry, so that a restore can tell when one has been taken out. */
export const summarySchema = z.object({
  format: z.number(),
  createdAt: z.string(),
  entries: z.number(),
  bytes: z.number(),
});

export const BACKUP_FORMAT = 1;

/** The stored folders that this database's rows own. */
export function foldersOwnedBy(database: Sqlite.Database): Key[] {
  const hasTable = database.prepare("select 1 from sqlite_master where type = 'table' and name = ?");
  return AREAS.filter((area) => hasTable.get(area)).flatMap((area) =>
    database
      .prepare<[], string>(`select id from ${area}`)
      .pluck()
      .all()
      .map((id) => folderKey(area, id)),
  );
}

export function missingFolders(database: Sqlite.Database): Key[] {
  return foldersOwnedBy(database).filter((folder) => !existsSync(pathOf(folder)));
}

export function passesIntegrityCheck(database: Sqlite.Database): boolean {
  return database.pragma("integrity_check", { simple: true }) === "ok";
}
