import { sql } from "drizzle-orm";
import { index, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { Findings } from "~/domain/own-domains/views";
import { users } from "./accounts";
import { timestamp, timestampNow } from "./columns";

/** A member's claim to a domain. Several may claim one name, and only one can have proved it. */
export const domains = sqliteTable(
  "domains",
  {
    userId: text()
      .primaryKey()
      .references(() => users.id, { onDelete: "cascade" }),
    /** In lower-case ASCII. */
    name: text().notNull(),
    proof: text({ enum: ["dns", "admin"] }),
    /** What DNS said when it was last asked. */
    findings: text({ mode: "json" }).$type<Findings>(),
    checkedAt: timestamp(),
    /** When the record that proved it was first found gone. */
    missingSince: timestamp(),
    createdAt: timestampNow(),
  },
  (table) => [
    index("domains_name").on(table.name),
    uniqueIndex("domains_proved").on(table.name).where(sql`${table.proof} is not null`),
  ],
);
