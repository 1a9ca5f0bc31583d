import { integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { string } from "./columns";
import { projects } from "./projects";
import { packages } from "./uploads";

/** A package's slides, lessons or pages. Any row can be deleted, and is then made again. */
export const coursePlaces = sqliteTable("course_places", {
  packageId: text()
    .primaryKey()
    .references(() => packages.id, { onDelete: "cascade" }),
  /** Of the readers that made it. */
  version: integer().notNull(),
  places: text({ mode: "json" }).$type<{ id: string; title: string }[]>().notNull(),
});

/** A place in a project's course, with the designer's note on it. */
export const stops = sqliteTable(
  "stops",
  {
    projectId: text()
      .notNull()
      .references(() => projects.id, { onDelete: "cascade" }),
    /** Unique within its project, so that an imported write-up's links still lead to it. */
    id: text().notNull(),
    position: integer().notNull(),
    title: text().notNull(),
    note: string(),
    pictureId: text(),
    alt: string(),
    /** Null where only the snapshot says where it is. */
    placeId: text(),
    placeTitle: string(),
    /** The version of the course that the place was chosen in. The snapshot is of use in no other. */
    madeIn: text().notNull(),
    /** How reopening it went, and in which version of the course. */
    arrival: text({ enum: ["exact", "near", "none"] }),
    checkedIn: string(),
    /** The JSON of a `Snapshot`. It is last, so that reading the other columns does not read it. */
    snapshot: text(),
  },
  (table) => [primaryKey({ columns: [table.projectId, table.id] })],
);
