import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { type BetterSQLite3Database, drizzle } from "drizzle-orm/better-sqlite3";
import { migrate } from "drizzle-orm/better-sqlite3/migrator";
import { config } from "./config.server";

export type Database = BetterSQLite3Database & { $client: Sqlite.Database };

let connection: Database | undefined;

export function db(): Database {
  connection ??= open(join(config().dataDir, "coursefolio.db"));
  return connection;
}

export function migrateDatabase(): void {
  migrate(db(), { migrationsFolder: "drizzle" });
}

export function closeDatabase(): void {
  connection?.$client.close();
  connection = undefined;
}

/** There is one connection, so every `db()` call inside `work` is part of the transaction. */
export function transaction<Result>(work: () => Result): Result {
  return db().$client.transaction(work).immediate();
}

/** Builds a statement on first use and keeps it: building costs more than running on the busy paths. */
export function prepared<Statement>(build: (database: Database) => Statement): () => Statement {
  const built = new WeakMap<Database, Statement>();
  return () => {
    const database = db();
    if (!built.has(database)) built.set(database, build(database));
    return built.get(database) as Statement;
  };
}

const changes = prepared(({ $client }) => $client.prepare<[], number>("select total_changes()").pluck());

/** Moves on with every row that this process writes, which makes it a key for cached answers. */
export function writeCount(): number {
  return changes().get() ?? 0;
}

function open(path: string): Database {
  const client = new Sqlite(path);
  client.pragma("journal_mode = WAL");
  client.pragma("synchronous = FULL");
  client.pragma("foreign_keys = ON");
  return drizzle(client, { casing: "snake_case" });
}
