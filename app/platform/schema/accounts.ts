import { sql } from "drizzle-orm";
import { index, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { About } from "~/domain/portfolios/about";
import type { Look } from "~/domain/portfolios/look";
import { boolean, string, stringList, timestamp, timestampNow } from "./columns";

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
    name: string(),
    professionalTitle: string(),
    bio: string(),
    /** An avatar given by address. An uploaded one is a row in `files`. */
    avatarUrl: string(),
    skills: stringList(),
    tools: stringList(),
    linkedinUrl: string(),
    websiteUrl: string(),
    processStatement: string(),
    impactStatement: string(),
    theme: text({ enum: ["studio", "editorial", "nocturne"] })
      .notNull()
      .default("studio"),
    /** As `#rrggbb`. This and the next two are blank for the theme's own. */
    accentColor: string(),
    typePairing: string().$type<Look["type"]>(),
    projectGrid: string().$type<Look["grid"]>(),
    wordmark: string(),
    pitch: string(),
    availability: text({ enum: ["", "roles", "freelance", "both", "busy"] })
      .notNull()
      .default(""),
    /** Keeps the member and all of their work out of this site's search and out of search engines. */
    isOutOfSearch: boolean(),
    createdAt: timestampNow(),
    updatedAt: timestampNow(),
    lastLogin: timestamp(),
  },
  (table) => [
    uniqueIndex("users_username").on(sql`lower(${table.username})`),
    index("users_out_of_search").on(table.isOutOfSearch),
  ],
);

/** It lies apart so that signing in and listing members never read it. */
export const profileAbouts = sqliteTable("profile_abouts", {
  userId: text()
    .primaryKey()
    .references(() => users.id, { onDelete: "cascade" }),
  html: string(),
  order: text({ mode: "json" }).$type<About["order"]>().notNull(),
  entries: text({ mode: "json" }).$type<About["entries"]>().notNull(),
});

export const sessions = sqliteTable(
  "sessions",
  {
    /** Appears in private grants, so it must never be enough to sign in. */
    id: text().primaryKey(),
    tokenDigest: text().notNull().unique(),
    userId: text()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    /** The member whom an admin is impersonating. */
    actingAsId: text(),
    expiresAt: timestamp().notNull(),
  },
  (table) => [index("sessions_user").on(table.userId)],
);

export const wizardDrafts = sqliteTable("wizard_drafts", {
  userId: text()
    .primaryKey()
    .references(() => users.id, { onDelete: "cascade" }),
  /** The answers so far, by form field. */
  answers: text({ mode: "json" }).$type<Record<string, unknown>>().notNull(),
  /** Where to pick up. */
  step: text().notNull(),
});
