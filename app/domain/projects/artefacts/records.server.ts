import { eq, sql } from "drizzle-orm";
import { prepared } from "~/platform/database.server";
import { Refusal } from "~/platform/refusal";
import { artefacts } from "~/platform/schema/uploads";
import type { SavedForm } from "../../revisions.server";
import type { Project } from "../records.server";
import { placeOf } from "./views";

export type ArtefactRow = typeof artefacts.$inferSelect;

const ofProject = prepared((database) =>
  database
    .select()
    .from(artefacts)
    .where(eq(artefacts.projectId, sql.placeholder("projectId")))
    .orderBy(artefacts.position)
    .prepare(),
);

const byId = prepared((database) =>
  database
    .select({ id: artefacts.id })
    .from(artefacts)
    .where(eq(artefacts.id, sql.placeholder("id")))
    .prepare(),
);

export function artefactRows(projectId: string): ArtefactRow[] {
  return ofProject().all({ projectId });
}

export function artefactRow(projectId: string, id: string): ArtefactRow {
  const row = artefactRows(projectId).find((one) => one.id === id);
  if (!row) throw new Refusal("Artefact Not Found", { advice: "It is no longer in the project.", status: 404 });
  return row;
}

export function isArtefactIdTaken(id: string): boolean {
  return byId().get({ id }) !== undefined;
}

/** A saved artefact as its form's fields. */
export function artefactFields({ place, layout, title, caption, alt, transcript, url, isPlainLink }: ArtefactRow) {
  return { place, layout, title, caption, alt, transcript, url, is_plain_link: isPlainLink };
}

export function savedArtefact(project: Project, id: string): SavedForm {
  const row = artefactRow(project.id, id);
  const [file, captions] = [row.fileId ?? undefined, row.captionsId ?? undefined];
  return {
    id,
    values: { ...artefactFields(row), place: placeOf(row, project.processTemplate) },
    files: { file_held: file, remove_file: file, captions_held: captions, remove_captions: captions },
  };
}
