/** How the log tells of a table's changes. The strings are SQL, in which `ROW` is the row that changed. */
export interface Watch {
  noun: string;
  id: string;
  name?: string;
  /** For a column whose name alone says too little. */
  phrases?: Record<string, string>;
  /** For a row that is only a part of its record. Null says nothing, and without `edited` the columns are named. */
  part?: { added?: string; edited?: string; deleted?: string };
}

/** Bookkeeping, and what is worked out from other tables. */
export const UNWATCHED_TABLES = [
  ...["sessions", "secret_links", "jobs", "admin_log", "share_counts", "__drizzle_migrations"],
  ...["check_ups", "course_places", "designer_numbers", "label_counts", "project_labels", "reviewers"],
];
export const UNWATCHED_COLUMNS = [
  "updated_at",
  "last_login",
  "text_bytes",
  "cover_file_id",
  "piece",
  "slug",
  "cover_style",
  "poster",
  "project_id",
  "share_link_id",
  "answer_emailed_at",
  "arrival",
  "checked_in",
  "version",
  "seen_at",
  "mailed_at",
  "is_reminded",
  "findings",
  "checked_at",
  "missing_since",
];

const OF_PROJECT = {
  noun: "'the project'",
  id: "ROW.project_id",
  name: "(select title from projects where id = ROW.project_id)",
};

const either = (column: string, on: string, off: string): string => `iif(ROW.${column}, '${on}', '${off}')`;
/** An upload that is only held is not yet a change. */
const ifInUse = (phrase: string): string => `iif(ROW.state = 'current', ${phrase}, null)`;
const artefact = (verb: string): string =>
  `'artefact ' || iif(ROW.title = '', '', '“' || ROW.title || '” ') || '${verb}'`;
const stop = (verb: string): string => `'stop “' || ROW.title || '” ${verb}'`;
const upload = (verb: string): string =>
  ifInUse(`replace(ROW.kind, 'artefact', 'file') || ' “' || ROW.name || '” ${verb}'`);

const MESSAGE = {
  noun: "'a message from'",
  id: "ROW.id",
  name: "ROW.name",
  phrases: { is_read: either("is_read", "marked as read", "marked as unread") },
};

/** A table that is not listed is still logged, under its own name. */
export const WATCHES: Record<string, Watch> = {
  users: {
    noun: "'the profile of'",
    id: "ROW.id",
    name: "ROW.username",
    phrases: { is_out_of_search: either("is_out_of_search", "taken out of search", "put back in search") },
  },
  profile_abouts: {
    noun: "'the profile of'",
    id: "ROW.user_id",
    name: "(select username from users where id = ROW.user_id)",
    part: { added: "'About page'", edited: "'About page'" },
  },
  domains: { noun: "'the domain'", id: "ROW.name", name: "ROW.name" },
  wizard_drafts: { noun: "'the unfinished wizard'", id: "ROW.user_id" },
  projects: {
    noun: "'the project'",
    id: "ROW.id",
    name: "ROW.title",
    phrases: {
      title: "'title (was “' || old.title || '”)'",
      visibility: "'visibility set to ' || ROW.visibility",
      password_hash: either("password_hash is null", "password removed", "password set"),
      was_protected: "'protection decided after an import'",
      allow_download: either("allow_download", "download allowed", "download stopped"),
      position: "'place in the portfolio'",
    },
  },
  project_texts: { ...OF_PROJECT, part: {} },
  artefacts: {
    ...OF_PROJECT,
    part: { added: artefact("added"), edited: artefact("changed"), deleted: artefact("removed") },
  },
  stops: { ...OF_PROJECT, part: { added: stop("added"), edited: stop("changed"), deleted: stop("removed") } },
  packages: {
    ...OF_PROJECT,
    part: {
      edited: ifInUse("iif(old.state = 'current', 'launch page', 'course set to “' || ROW.name || '”')"),
      deleted: "iif(ROW.project_id is null, null, ROW.state || ' course “' || ROW.name || '” removed')",
    },
  },
  files: {
    noun: either("project_id is null", "the profile of", "the project"),
    name: `iif(ROW.project_id is null, (select username from users where id = ROW.owner_id), ${OF_PROJECT.name})`,
    id: "coalesce(ROW.project_id, ROW.owner_id)",
    part: { edited: upload("added"), deleted: upload("removed") },
  },
  share_links: {
    noun: "'the share link'",
    id: "ROW.id",
    name: "ROW.label",
    phrases: { revoked_at: "'revoked'", expires_at: "'expiry'" },
  },
  shared_projects: {
    noun: "'the share link'",
    id: "ROW.link_id",
    name: "(select label from share_links where id = ROW.link_id)",
    part: { added: "'projects'", deleted: "'projects'" },
  },
  reviews: {
    noun: "'the review link'",
    id: "ROW.id",
    name: "ROW.label",
    phrases: { closed_at: "'closed'", due_at: "'due date'" },
  },
  comments: {
    noun: "'the review link'",
    id: "ROW.review_id",
    name: "(select label from reviews where id = ROW.review_id)",
    part: { added: "'comment added'", edited: "'comment changed'", deleted: "'comment removed'" },
  },
  messages: MESSAGE,
  contact_submissions: MESSAGE,
};
