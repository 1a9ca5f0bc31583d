import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import { users } from "./accounts";
import { string, timestamp, timestampNow } from "./columns";
import { projects } from "./projects";

export const shareLinks = sqliteTable(
  "share_links",
  {
    /** Appears in grants, which courses can read, so it must never be enough to open the link. */
    id: text().primaryKey(),
    ownerId: text()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    /** Seen only by its owner. */
    label: text().notNull(),
    note: string(),
    expiresAt: timestamp(),
    revokedAt: timestamp(),
    createdAt: timestampNow(),
  },
  (table) => [index("share_links_owner").on(table.ownerId)],
);

const linkId = () =>
  text()
    .notNull()
    .references(() => shareLinks.id, { onDelete: "cascade" });

export const sharedProjects = sqliteTable(
  "shared_projects",
  {
    /** Stands for the project on the link's pages. Its own id would open unlisted work after the link has closed. */
    alias: text().primaryKey(),
    linkId: linkId(),
    projectId: text()
      .notNull()
      .references(() => projects.id, { onDelete: "cascade" }),
    position: integer().notNull(),
  },
  (table) => [
    uniqueIndex("shared_projects_link").on(table.linkId, table.projectId),
    index("shared_projects_project").on(table.projectId),
  ],
);

/** Totals by day, and nothing about any one visit. */
export const shareCounts = sqliteTable(
  "share_counts",
  {
    linkId: linkId(),
    /** Empty for the link's own page. */
    projectId: text().notNull(),
    /** `YYYY-MM-DD`, in UTC. */
    day: text().notNull(),
    event: text({ enum: ["opened", "played", "completed", "tour_begun", "tour_finished"] }).notNull(),
    count: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.linkId, table.projectId, table.day, table.event] })],
);
