import { index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { Measure } from "~/domain/projects/impact";
import type { Piece } from "~/domain/projects/pieces";
import { users } from "./accounts";
import { boolean, string, stringList, timestampNow } from "./columns";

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
    description: string(),
    client: string(),
    role: string(),
    audience: string(),
    kind: text({ enum: ["", "client", "concept", "coursework"] })
      .notNull()
      .default(""),
    year: integer(),
    url: string(),
    impactMetrics: text({ mode: "json" }).$type<Record<string, string | number>>().notNull().default({}),
    /** What is said of the four metrics beyond their figures, and the member's own metrics: a `Measure[]`. */
    measures: text({ mode: "json" }).$type<Measure[]>().notNull().default([]),
    processTemplate: text({ enum: ["free", "addie", "sam", "action"] })
      .notNull()
      .default("free"),
    /** Its place in the portfolio. Zero, for a project that has never been placed, comes first. */
    position: integer().notNull().default(0),
    isLead: boolean(),
    impactTags: stringList(),
    tags: stringList(),
    tools: stringList(),
    /** An image given by address. An uploaded one is a row in `files`. */
    imageUrl: string(),
    /** The artefact's file that stands in for a cover. It is worked out on each change, so that a card reads no text. */
    coverFileId: text(),
    /** What leads it, which is worked out in the same way. */
    piece: text().$type<Piece>().notNull().default("write-up"),
    /** Chooses its generated cover. Without one, its number does. */
    coverStyle: integer(),
    /** The last step of its readable address. It is set when the project is first public, and never changes. */
    slug: text(),
    visibility: text({ enum: ["public", "unlisted", "draft"] })
      .notNull()
      .default("public"),
    isFeatured: boolean(),
    /** Taken down by an admin. Its owner cannot undo that. */
    isHidden: boolean(),
    allowDownload: boolean(),
    passwordHash: text(),
    membersSkipPassword: boolean(),
    /** It lost its password in an import. It stays a draft until its owner sets one, or says that it needs none. */
    wasProtected: boolean(),
    /** Goes up each time that its course, or an artefact's file, gives way to another. Comments are marked with it. */
    version: integer().notNull().default(1),
    /** What its text takes in the database, with that of its artefacts, stops and reviews and its courses' outlines. */
    textBytes: integer().notNull().default(0),
    /** Part of an import that has not finished. It is a draft until then, and is deleted if the import fails. */
    isImporting: boolean(),
    createdAt: timestampNow(),
    updatedAt: timestampNow(),
  },
  (table) => [
    index("projects_owner").on(table.ownerId),
    index("projects_visibility").on(table.visibility),
    // Without it, SQLite finds one member's listed work by reading every public project.
    index("projects_listed").on(table.ownerId, table.visibility),
    uniqueIndex("projects_slug").on(table.ownerId, table.slug),
  ],
);

/** Sanitised HTML, which can run to megabytes. It lies apart so that lists, counts and access checks never read it. */
export const projectTexts = sqliteTable("project_texts", {
  projectId: text()
    .primaryKey()
    .references(() => projects.id, { onDelete: "cascade" }),
  content: string(),
  processDetails: string(),
  impactSummary: string(),
  /** By phase. It holds every template's writing, whichever is chosen. */
  phases: text({ mode: "json" }).$type<Record<string, string>>().notNull().default({}),
});
