import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { type BetterSQLite3Database, drizzle } from "drizzle-orm/better-sqlite3";
import { config } from "./config.server";

export type Database = BetterSQLite3Database & { $client: Sqlite.Database };

export const DATABASE_FILE = "coursefolio.db";

let connection: Database | undefined;

export function db(): Database {
  if (!connection) throw new Error("No site is open. Call openSite() first.");
  return connection;
}

export function openDatabase(): void {
  const client = new Sqlite(databasePath());
  try {
    client.pragma("journal_mode = WAL");
    // The first read makes the WAL's index, which is where a full disk shows.
    client.pragma("schema_version");
  } catch (error) {
    client.close();
    throw error;
  }
  connection = drizzle(client, { casing: "snake_case" });
  client.pragma("synchronous = FULL");
  client.pragma("foreign_keys = ON");
  client.function("lower_any", { deterministic: true }, (text: unknown) => String(text).toLowerCase());
  // A view of the search index's words. It is made now because a nearly full disk makes the connection read-only.
  client.exec("create virtual table temp.project_search_terms using fts5vocab(main, project_search, row)");
}

export function databasePath(): string {
  return join(config().dataDir, DATABASE_FILE);
}

export function closeDatabase(): void {
  connection?.$client.close();
  connection = undefined;
}

/** There is one connection, so every `db()` call inside `work` is part of the transaction. */
export function transaction<Result>(work: () => Result): Result {
  return db().$client.transaction(work).immediate();
}

const reader = prepared(({ $client }) => $client.transaction((work: () => unknown) => work()));

/** For many small queries. Outside a transaction each one takes and drops the file's lock, which costs more than it does. */
export function readTransaction<Result>(work: () => Result): Result {
  return reader()(work) as Result;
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

/** Rises with every row that this process writes, so a cache can tell when it is stale. */
export function writeCount(): number {
  return changes().get() ?? 0;
}

/** Ignores letter case in any script, and gives `%` and `_` no meaning. Empty text sets no condition. */
export function containsText(haystack: SQLWrapper, text: string): SQL | undefined {
  return text ? sql`instr(lower_any(${haystack}), ${text.toLowerCase()}) > 0` : undefined;
}

/** Opens any database file, apart from the site's own connection. */
export function readOnly<Result>(path: string, read: (database: Sqlite.Database) => Result): Result {
  const database = new Sqlite(path, { readonly: true, fileMustExist: true });
  try {
    return read(database);
  } finally {
    database.close();
  }
}
