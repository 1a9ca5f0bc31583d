import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { users } from "./accounts";
import { projects } from "./projects";

// The FTS5 tables `project_search` and `designer_search`, and the triggers named below, are in the migrations.

const label = () => ({
  kind: text({ enum: ["tag", "tool"] }).notNull(),
  key: text().notNull(),
  name: text().notNull(),
});

/** The tags and tools that the public can see on each listed project. */
export const projectLabels = sqliteTable(
  "project_labels",
  {
    projectNumber: integer()
      .notNull()
      .references(() => projects.number, { onDelete: "cascade" }),
    ...label(),
  },
  (table) => [primaryKey({ columns: [table.projectNumber, table.kind, table.key] })],
);

/** Kept by triggers on `project_labels`, so that the filters cost the same on a site of any size. */
export const labelCounts = sqliteTable("label_counts", { ...label(), uses: integer().notNull() }, (table) => [
  primaryKey({ columns: [table.kind, table.key] }),
  index("label_counts_uses").on(table.kind, table.uses),
]);

/** Gives each member in `designer_search` the whole number that FTS5 needs. */
export const designerNumbers = sqliteTable("designer_numbers", {
  number: integer().primaryKey({ autoIncrement: true }),
  userId: text()
    .notNull()
    .unique()
    .references(() => users.id, { onDelete: "cascade" }),
});
