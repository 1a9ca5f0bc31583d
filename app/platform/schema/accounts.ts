import { sql } from "drizzle-orm";
import { index, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import { moment, setToNow } from "./columns";

export const users = sqliteTable(
  "users",
  {
    id: text().primaryKey(),
    username: text().notNull(),
    /** Always lower case. */
    email: text().notNull().unique(),
    passwordHash: text().notNull(),
    role: text({ enum: ["user", "admin"] })
      .notNull()
      .default("user"),
    name: text().notNull().default(""),
    createdAt: setToNow(),
    updatedAt: setToNow(),
    lastLogin: moment(),
  },
  (table) => [uniqueIndex("users_username").on(sql`lower(${table.username})`)],
);

export const sessions = sqliteTable(
  "sessions",
  {
    /** Appears in private grants, so it must never be enough to sign in. */
    id: text().primaryKey(),
    tokenDigest: text().notNull().unique(),
    userId: text()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    expiresAt: moment().notNull(),
  },
  (table) => [index("sessions_user").on(table.userId)],
);
