import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { users } from "./accounts";
import { setToNow } from "./columns";
import { projects } from "./projects";

const belonging = () => ({
  id: text().primaryKey(),
  ownerId: text()
    .notNull()
    .references(() => users.id, { onDelete: "cascade" }),
  projectId: text().references(() => projects.id, { onDelete: "cascade" }),
  /** The name that it was uploaded under. */
  name: text().notNull(),
  /** What it takes on disk. */
  bytes: integer().notNull(),
  createdAt: setToNow(),
});

export const packages = sqliteTable(
  "packages",
  {
    ...belonging(),
    /** A held package has passed intake and waits for its form to be saved. */
    state: text({ enum: ["held", "current"] }).notNull(),
    /** What intake found: a `CourseOutline`. */
    outline: text({ mode: "json" }).notNull(),
    /** Set when the owner overrules intake's launch page: a `ChosenPage`. */
    chosenPage: text({ mode: "json" }),
  },
  (table) => [index("packages_project").on(table.projectId), index("packages_owner").on(table.ownerId)],
);

/**
 * Folders under the uploads folder that no row owns: about to be committed, or just deleted (a trigger adds those).
 * Only these are ever removed, so a wrong or empty database cannot cost anyone their files.
 */
export const looseFolders = sqliteTable(
  "loose_folders",
  { shelf: text({ enum: ["packages", "files"] }).notNull(), id: text().notNull() },
  (table) => [primaryKey({ columns: [table.shelf, table.id] })],
);
