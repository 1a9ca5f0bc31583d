import { existsSync, lstatSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import type Sqlite from "better-sqlite3";
import { migrate } from "drizzle-orm/better-sqlite3/migrator";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { config } from "./config.server";
import { db } from "./database.server";
import { timeStamp } from "./format";
import { log } from "./log.server";
import { Refusal } from "./refusal";

const MIGRATIONS = { migrationsFolder: "drizzle" };

export function schemaState(client: Sqlite.Database): "empty" | "older" | "current" | "newer" {
  const hasMigrationsTable = client.prepare("select 1 from sqlite_master where name = '__drizzle_migrations'").get();
  const applied =
    hasMigrationsTable &&
    client.prepare<[], number | null>("select max(created_at) from __drizzle_migrations").pluck().get();
  if (!applied) return "empty";
  const latest = readMigrationFiles(MIGRATIONS).at(-1)?.folderMillis ?? 0;
  return Number(applied) === latest ? "current" : Number(applied) < latest ? "older" : "newer";
}

/** The caller must hold the data's lock. All pending migrations run in one transaction, after a copy is made. */
export function migrateDatabase(): void {
  const { $client: client } = db();
  const state = schemaState(client);
  if (state === "current") return;
  if (state === "newer") {
    throw new Refusal(
      `The database in ${config().dataDir} was written by a newer version of Coursefolio, and was not touched. Install that version, or restore a backup made with this one.`,
    );
  }
  if (state === "older") log(`Upgrading the database. A copy of it as it was is at ${copyBeforeMigration(client)}.`);

  // A migration that rebuilds a table drops the old one, which must not cascade to the rows that refer to it.
  client.pragma("foreign_keys = OFF");
  try {
    migrate(db(), MIGRATIONS);
  } finally {
    client.pragma("foreign_keys = ON");
  }
}

/** A new, dated path in the backups folder. */
export function backupPath(prefix: string, extension: string, createdAt: Date): string {
  const folder = join(config().dataDir, "backups");
  if (!existsSync(folder) && lstatSync(folder, { throwIfNoEntry: false }))
    throw new Refusal(`${folder} is a link to a folder that is not there. Check that its disk is mounted.`);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return join(folder, `${prefix}-${timeStamp(createdAt)}${extension}`);
}

function copyBeforeMigration(client: Sqlite.Database): string {
  const path = backupPath("before-migration", ".db", new Date());
  const partial = join(config().dataDir, "backups", "copy.partial");
  rmSync(partial, { force: true });
  try {
    client.prepare("vacuum into ?").run(partial);
    renameSync(partial, path);
  } finally {
    rmSync(partial, { force: true });
  }
  return path;
}
