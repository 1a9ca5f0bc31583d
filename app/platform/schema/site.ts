import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { users } from "./accounts";
import { timestamp, timestampNow } from "./columns";

/** Only what an admin has changed. The rest takes its default. */
export const settings = sqliteTable("settings", {
  name: text().primaryKey(),
  value: text({ mode: "json" }).notNull(),
});

export const secretLinks = sqliteTable(
  "secret_links",
  {
    id: text().primaryKey(),
    tokenDigest: text().notNull().unique(),
    purpose: text({ enum: ["setup", "reset", "invitation"] }).notNull(),
    /** Whose password it resets. */
    userId: text().references(() => users.id, { onDelete: "cascade" }),
    uses: integer().notNull().default(0),
    createdAt: timestampNow(),
    expiresAt: timestamp().notNull(),
  },
  (table) => [index("secret_links_user").on(table.userId)],
);

/** Names are copied in as text, so an entry outlives the accounts that it mentions. */
export const adminLog = sqliteTable("admin_log", {
  number: integer().primaryKey({ autoIncrement: true }),
  actor: text().notNull(),
  act: text().notNull(),
  createdAt: timestampNow(),
});
