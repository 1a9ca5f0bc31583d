import { index, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { users } from "./accounts";
import { boolean, string, timestamp, timestampNow } from "./columns";
import { projects } from "./projects";
import { shareLinks } from "./sharing";

export const contactSubmissions = sqliteTable("contact_submissions", {
  id: text().primaryKey(),
  name: text().notNull(),
  email: text().notNull(),
  subject: string(),
  message: text().notNull(),
  ipAddress: string(),
  isRead: boolean(),
  createdAt: timestampNow(),
});

/** From a visitor to a designer. */
export const messages = sqliteTable(
  "messages",
  {
    id: text().primaryKey(),
    recipientId: text()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    /** Set on a request for access. */
    projectId: text().references(() => projects.id, { onDelete: "set null" }),
    /** That project's title at the time, for when it has been deleted. */
    askedFor: string(),
    /** The link that the request was answered with. */
    shareLinkId: text().references(() => shareLinks.id, { onDelete: "set null" }),
    /** When the mail server last accepted an email with that link. */
    answerEmailedAt: timestamp(),
    name: text().notNull(),
    email: text().notNull(),
    message: string(),
    isRead: boolean(),
    createdAt: timestampNow(),
  },
  (table) => [
    index("messages_recipient").on(table.recipientId, table.isRead),
    index("messages_project").on(table.projectId),
    index("messages_link").on(table.shareLinkId),
  ],
);
