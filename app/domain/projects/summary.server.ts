import { eq, sql } from "drizzle-orm";
import { db } from "~/platform/database.server";
import { projects } from "~/platform/schema/projects";
import { ANONYMOUS } from "../accounts/viewer";
import { currentStandard } from "../courses/packages.server";
import { PUBLIC } from "../files/grants.server";
import { findFile } from "../files/records.server";
import { figuresInText, shownFields } from "./artefacts/in-text.server";
import { type ArtefactRow, artefactRows } from "./artefacts/records.server";
import { pieceOf, placeOf, placeOfText } from "./artefacts/views";
import { artefactViews } from "./artefacts/views.server";
import { findProject } from "./records.server";
import { assignSlug } from "./slugs.server";
import { NO_TEXT, type ProjectWithText, withText } from "./text.server";

/** Only the kinds of the artefacts are wanted, and not their addresses. */
const NOBODY = { ...ANONYMOUS, origins: { app: "http://app.invalid", content: "http://content.invalid" } };

/** Call at the end of any change to a project. It works out what a card needs, so that a list reads no text. */
export function summariseProject(id: string): void {
  const row = findProject(id);
  if (!row) return;
  const rows = artefactRows(id);
  const project = rows.length > 0 ? withText(row) : { ...row, ...NO_TEXT };
  // Its first picture stands in for a cover, or else its first poster.
  const files = inPageOrder(project, rows).map(({ fileId }) => (fileId ? findFile(fileId) : undefined));
  const coverFileId = (files.find((file) => file?.image) ?? files.find((file) => file?.poster))?.id ?? null;
  const piece = currentStandard(id)
    ? "course"
    : pieceOf({ artefacts: artefactViews(NOBODY, project, rows, PUBLIC), template: row.processTemplate });

  if (coverFileId !== row.coverFileId || piece !== row.piece)
    db().update(projects).set({ coverFileId, piece }).where(eq(projects.id, id)).run();
  if (row.visibility === "public" && !row.slug) assignSlug(row);
}

/** One more than its owner's last, so that each of their generated covers differs from its neighbours. */
export function nextCoverStyle(ownerId: string): number {
  const last = sql<number>`coalesce(max(coalesce(${projects.coverStyle}, ${projects.number})), abs(random() % 1000))`;
  return (db().select({ last }).from(projects).where(eq(projects.ownerId, ownerId)).get()?.last ?? 0) + 1;
}

function inPageOrder(project: ProjectWithText, rows: ArtefactRow[]): ArtefactRow[] {
  const template = project.processTemplate;
  const inText = figuresInText(project, template);
  return shownFields(template).flatMap((field) => {
    const held = [...inText].flatMap(([id, at]) => (at === field && rows.find((row) => row.id === id)) || []);
    const beside = rows.filter((row) => !inText.has(row.id) && placeOf(row, template) === placeOfText(field));
    // The finished work leads its text.
    return field === "content" ? [...beside, ...held] : [...held, ...beside];
  });
}
