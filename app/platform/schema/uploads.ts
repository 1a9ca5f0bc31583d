import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { ImageSet } from "../images.server";
import { users } from "./accounts";
import { boolean, string, timestampNow } from "./columns";
import { projects } from "./projects";

const uploadColumns = () => ({
  id: text().primaryKey(),
  ownerId: text()
    .notNull()
    .references(() => users.id, { onDelete: "cascade" }),
  projectId: text().references(() => projects.id, { onDelete: "cascade" }),
  /** The name that it was uploaded under. */
  name: text().notNull(),
  /** What it takes on disk. */
  bytes: integer().notNull(),
  createdAt: timestampNow(),
});

export const packages = sqliteTable(
  "packages",
  {
    ...uploadColumns(),
    /**
     * A held package waits a day for its form to be saved. One in the wizard waits for as long as the draft does.
     * One that is passing or importing belongs to a request that is under way, so a restart sweeps it.
     * A project keeps one previous package, which is not served.
     */
    state: text({ enum: ["held", "wizard", "passing", "importing", "current", "previous"] }).notNull(),
    /** What intake found: a `CourseOutline`. */
    outline: text({ mode: "json" }).notNull(),
    /** Set when the owner overrules intake's launch page: a `ChosenPage`. */
    chosenPage: text({ mode: "json" }),
  },
  (table) => [index("packages_project").on(table.projectId), index("packages_owner").on(table.ownerId)],
);

export const files = sqliteTable(
  "files",
  {
    ...uploadColumns(),
    /** What it was checked as. */
    kind: text({
      enum: ["avatar", "logo", "banner", "image", "resume", "artefact", "captions", "screenshot", "comment", "archive"],
    }).notNull(),
    state: text({ enum: ["held", "wizard", "passing", "importing", "current"] }).notNull(),
    mediaType: text().notNull(),
    /** For an image, its size and the widths that it is stored at. */
    image: text({ mode: "json" }).$type<ImageSet>(),
    /** A PDF's first page or a frame of a video, which lies beside it as an image would. Once set, it never changes. */
    poster: text({ mode: "json" }).$type<ImageSet>(),
  },
  (table) => [
    index("files_project").on(table.projectId),
    index("files_owner").on(table.ownerId, table.kind),
    index("files_usage").on(table.ownerId, table.state, table.bytes),
  ],
);

/** A picture, document, recording or link that belongs to a case study. */
export const artefacts = sqliteTable(
  "artefacts",
  {
    id: text().primaryKey(),
    projectId: text()
      .notNull()
      .references(() => projects.id, { onDelete: "cascade" }),
    /** `work`, `process`, `impact` or a phase's name. It is shown there unless the text holds it. */
    place: text().notNull(),
    position: integer().notNull(),
    title: string(),
    caption: string(),
    alt: string(),
    transcript: string(),
    /** How wide it is in the text. */
    layout: text({ enum: ["text", "wide", "side"] })
      .notNull()
      .default("text"),
    /** A link has this, and any other artefact has a file. */
    url: string(),
    isPlainLink: boolean(),
    fileId: text(),
    captionsId: text(),
  },
  (table) => [index("artefacts_project").on(table.projectId, table.position)],
);

/** What was found by reading a stored package. Any row can be deleted, and is then made again. */
export const checkUps = sqliteTable(
  "check_ups",
  {
    packageId: text()
      .notNull()
      .references(() => packages.id, { onDelete: "cascade" }),
    /** The worker task that made it. */
    task: text().notNull(),
    /** The version of the checks, and the launch page. */
    madeFor: text().notNull(),
    result: text({ mode: "json" }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.packageId, table.task] })],
);
