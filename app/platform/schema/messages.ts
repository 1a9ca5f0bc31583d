import { sqliteTable, text } from "drizzle-orm/sqlite-core";
import { flag, setToNow, words } from "./columns";

export const contactSubmissions = sqliteTable("contact_submissions", {
  id: text().primaryKey(),
  name: text().notNull(),
  email: text().notNull(),
  subject: words(),
  message: text().notNull(),
  ipAddress: words(),
  isRead: flag(),
  createdAt: setToNow(),
});
