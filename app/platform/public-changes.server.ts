import { siteCache } from "./caches.server";
import { db, prepared } from "./database.server";

/** Stand in for a member's id: a change that any page may show, and one that only a search can. */
export const WHOLE_SITE = "*";
export const SEARCH = "?";

/** What no public page shows. Any other table or column counts as shown, so a new one cannot leave a page stale. */
const PRIVATE_TABLES = [
  ...["sessions", "secret_links", "wizard_drafts", "jobs", "admin_log", "check_ups", "__drizzle_migrations"],
  ...["share_links", "shared_projects", "share_counts", "messages", "contact_submissions"],
  ...["reviews", "reviewers", "comments", "verdicts"],
];
const PRIVATE_COLUMNS = [
  "users.last_login",
  "projects.text_bytes",
  "domains.findings",
  "domains.checked_at",
  "domains.missing_since",
];

const ownerOf = (table: string, id: string): string => `(select owner_id from ${table} where id = ROW.${id})`;

/** SQL for the member whose pages show `ROW`. A table that is not listed touches the whole site. */
const OWNERS: Record<string, string> = {
  users: "ROW.id",
  profile_abouts: "ROW.user_id",
  projects: "ROW.owner_id",
  packages: "ROW.owner_id",
  files: "ROW.owner_id",
  project_texts: ownerOf("projects", "project_id"),
  artefacts: ownerOf("projects", "project_id"),
  stops: ownerOf("projects", "project_id"),
  course_places: ownerOf("packages", "package_id"),
  project_labels: `'${SEARCH}'`,
  label_counts: `'${SEARCH}'`,
  designer_numbers: `'${SEARCH}'`,
};

const state = siteCache(() => ({ count: 0, lastChange: new Map<string, number>(), dataVersion: 0 }));

/** It changes when another process, such as the `coursefolio` command, writes to the database. */
const dataVersion = prepared(({ $client }) => $client.prepare<[], number>("pragma data_version").pluck());

/** Has the database report every write, so that no rule has to. The triggers are temporary, and never in its file. */
export function watchPublicChanges(): void {
  const { $client: client } = db();
  // A row that goes with its project has no owner left, and the project's own trigger names them.
  client.function("public_change", (owner: unknown) => notePublicChange(String(owner ?? SEARCH)));
  const names = (query: string): string[] => client.prepare<[], string>(query).pluck().all();
  const tables = names("select name from pragma_table_list where schema = 'main' and type = 'table'");

  for (const table of tables.filter((name) => !PRIVATE_TABLES.includes(name) && !name.startsWith("sqlite_"))) {
    const shown = names(`select name from pragma_table_info('${table}')`).filter(
      (one) => !PRIVATE_COLUMNS.includes(`${table}.${one}`),
    );
    const note = (row: string, owner = OWNERS[table] ?? `'${WHOLE_SITE}'`): string =>
      `select public_change(${owner.replaceAll("ROW", row)});`;
    // The landing page counts the members.
    const ofRow = table === "users" ? `'${WHOLE_SITE}'` : undefined;
    client.exec(`
      create temp trigger public_${table}_insert after insert on main.${table} begin ${note("new", ofRow)} end;
      create temp trigger public_${table}_delete after delete on main.${table} begin ${note("old", ofRow)} end;
      create temp trigger public_${table}_update after update of "${shown.join('", "')}" on main.${table}
        begin ${note("old")} ${note("new")} end`);
  }
}

/** For a write that no trigger can see, as one to a virtual table. A search can show any change. */
export function notePublicChange(subject: string): void {
  const changes = state();
  changes.count++;
  changes.lastChange.set(subject, changes.count).set(SEARCH, changes.count);
}

/** Marks this moment, for `hasChangedSince`. */
export function publicChangeCount(): number {
  const [changes, version] = [state(), dataVersion().get() ?? 0];
  if (version !== changes.dataVersion) notePublicChange(WHOLE_SITE);
  changes.dataVersion = version;
  return changes.count;
}

/** Whether the whole site has changed, or any of these members, or `SEARCH`. */
export function hasChangedSince(count: number, subjects: string[]): boolean {
  const { lastChange } = state();
  return [WHOLE_SITE, ...subjects].some((subject) => (lastChange.get(subject) ?? 0) > count);
}
