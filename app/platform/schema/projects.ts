import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { users } from "./accounts";
import { flag, setToNow } from "./columns";

export const projects = sqliteTable(
  "projects",
  {
    /** Order of creation. It never leaves the server; `id` is the public, unguessable name. */
    number: integer().primaryKey({ autoIncrement: true }),
    id: text().notNull().unique(),
    ownerId: text()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    title: text().notNull(),
    description: text().notNull().default(""),
    passwordHash: text(),
    membersSkipPassword: flag(),
    createdAt: setToNow(),
    updatedAt: setToNow(),
  },
  (table) => [index("projects_owner").on(table.ownerId)],
);
