import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { drizzle } from "drizzle-orm/better-sqlite3";
import { migrate } from "drizzle-orm/better-sqlite3/migrator";
import { onTestFinished } from "vitest";

/** A database as the first migration, or the first few, left it, with one project. */
export function oldestData(migrations = 1) {
  const folder = mkdtempSync(join(tmpdir(), "coursefolio-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync("drizzle", join(folder, "drizzle"), { recursive: true });
  const journal = JSON.parse(readFileSync("drizzle/meta/_journal.json", "utf8"));
  writeFileSync(
    join(folder, "drizzle/meta/_journal.json"),
    JSON.stringify({ ...journal, entries: journal.entries.slice(0, migrations) }),
  );

  mkdirSync(join(folder, "data"));
  const database = new Sqlite(join(folder, "data/coursefolio.db"));
  migrate(drizzle(database), { migrationsFolder: join(folder, "drizzle") });
  database.exec(`insert into users (id, username, email, password_hash, created_at, updated_at) values ('u', 'old', 'old@example.com', 'x', 0, 0);
    insert into projects (id, owner_id, title, created_at, updated_at) values ('p', 'u', 'From long ago', 0, 0)`);
  return { DATA_DIR: join(folder, "data"), database };
}
