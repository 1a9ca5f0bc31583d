import type Sqlite from "better-sqlite3";
import { UNWATCHED_COLUMNS, UNWATCHED_TABLES, WATCHES, type Watch } from "./watches";

export interface Change {
  noun: string;
  id: string;
  name: string | null;
  verb: "added" | "edited" | "deleted";
  /** For an edit, what it changed. */
  detail: string | null;
}

/**
 * Makes each write for which `watched_request()` has a value add rows to `watched_changes`. The table and its triggers
 * are temporary, so they belong to this connection and are never in the database's file.
 */
export function createTriggers(client: Sqlite.Database): void {
  client.exec("create temp table watched_changes (request, noun, id, name, verb, detail)");
  const names = (query: string): string[] => client.prepare<[], string>(query).pluck().all();
  const tables = names("select name from pragma_table_list where schema = 'main' and type = 'table'");

  for (const table of tables.filter((name) => !UNWATCHED_TABLES.includes(name) && !name.startsWith("sqlite_"))) {
    const columns = names(`select name from pragma_table_info('${table}')`);
    const watch = WATCHES[table] ?? { noun: `'a record in ${inWords(table)}'`, id: "ROW.rowid" };
    for (const [event, statements] of Object.entries(statementsFor(watch, columns))) {
      const body = statements.join(" ").replaceAll("ROW.", event === "delete" ? "old." : "new.");
      if (body)
        client.exec(
          `create temp trigger watch_${table}_${event} after ${event} on main.${table} when watched_request() is not null begin ${body} end`,
        );
    }
  }
}

function statementsFor(watch: Watch, all: string[]): Record<"insert" | "update" | "delete", string[]> {
  const { noun, id, name = "null", part, phrases = {} } = watch;
  const note = (verb: Change["verb"], detail = "null", when = "true"): string =>
    `insert into watched_changes select watched_request(), ${noun}, ${id}, ${name}, '${verb}', ${detail} where ${when};`;
  const differs = (column: string): string => `old."${column}" is not new."${column}"`;
  const columns = all.filter((column) => !UNWATCHED_COLUMNS.includes(column));
  const edits = columns.map((column) => note("edited", phrases[column] ?? `'${inWords(column)}'`, differs(column)));
  if (!part) return { insert: [note("added")], update: edits, delete: [note("deleted")] };

  const partEdit = (detail: string | undefined, when = "true"): string[] =>
    detail ? [note("edited", detail, `(${when}) and (${detail}) is not null`)] : [];
  return {
    insert: partEdit(part.added),
    update: part.edited ? partEdit(part.edited, columns.map(differs).join(" or ")) : edits,
    delete: partEdit(part.deleted),
  };
}

function inWords(name: string): string {
  return name.replace(/^is_|_hash$/g, "").replaceAll("_", " ");
}
