import { Refusal } from "~/platform/refusal";
import type { MemberViewer } from "../../accounts/viewer";
import { textOf } from "../../fields";
import { heldFile } from "../../files/records.server";
import { gapHtml } from "../../writing/figures";
import type { Template } from "../process";
import type { Project } from "../records.server";
import type { ProjectText } from "../text.server";
import type { FigureEdit, FigureEdits } from "./figure-edits";
import { type ArtefactChanges, artefactForm } from "./forms";
import { figuresInText, withFiguresReplaced } from "./in-text.server";
import { type ArtefactRow, artefactFields, artefactRows, isArtefactIdTaken } from "./records.server";
import { MAX_ARTEFACTS, placeOfText } from "./views";
import { artefactColumns, withdrawArtefact, writeArtefact } from "./writing.server";

/** What a project's form does to its artefacts. A save carries it out, and a preview only shows it. */
export interface FigurePlan {
  /** With a gap for each new figure that has no file. */
  text: ProjectText;
  /** The project's artefacts as they will be. */
  rows: ArtefactRow[];
  writes: Map<string, ArtefactChanges>;
  removals: ArtefactRow[];
  problems: Refusal[];
}

export function planFigures(
  viewer: MemberViewer,
  projectId: string,
  { text, template, edits }: { text: ProjectText; template: Template; edits: FigureEdits },
): FigurePlan {
  const rows = new Map(artefactRows(projectId).map((row) => [row.id, row]));
  const fields = figuresInText(text, template);
  const plan: FigurePlan = { text, rows: [], writes: new Map(), removals: [], problems: [] };
  const gaps = new Map<string, string>();

  for (const [id, edit] of Object.entries(edits)) {
    const [earlier, field] = [rows.get(id), fields.get(id)];
    if (!field && !edit.place) {
      if (earlier && edit.remove) plan.removals.push(earlier);
      if (edit.remove) rows.delete(id);
    } else if (!field && isRepeat(rows, edit)) continue;
    else if (!earlier && !canAdd(viewer, id, edit)) {
      if (edit.gap) gaps.set(id, gapHtml(textOf(edit.gap)));
      if (edit.place)
        plan.problems.push(new Refusal("That upload has expired. Choose the file again.", { field: "work_file" }));
    } else {
      const place = field ? { place: placeOfText(field) } : {};
      const { data: changes, error } = artefactForm.safeParse({
        ...(earlier && artefactFields(earlier)),
        ...edit,
        ...place,
      });
      if (error) plan.problems.push(new Refusal(`In a figure: ${error.issues[0]?.message}`, { field }));
      if (!changes) continue;
      plan.writes.set(id, changes);
      rows.set(id, { id, projectId, position: 0, captionsId: null, ...earlier, ...artefactColumns(changes, earlier) });
    }
  }

  if (rows.size > MAX_ARTEFACTS) {
    const message = `A project can hold ${MAX_ARTEFACTS} pictures and other artefacts, and this would make ${rows.size}. Remove ${rows.size - MAX_ARTEFACTS}, and save again.`;
    plan.problems.push(new Refusal(message));
  }
  return { ...plan, text: withFiguresReplaced(text, gaps), rows: [...rows.values()].slice(0, MAX_ARTEFACTS) };
}

/** For use inside a transaction. */
export function writeFigures(viewer: MemberViewer, project: Pick<Project, "id" | "ownerId">, plan: FigurePlan): void {
  if (plan.problems[0]) throw plan.problems[0];
  for (const row of plan.removals) withdrawArtefact(viewer, row);
  for (const [id, changes] of plan.writes) writeArtefact(viewer, project, changes, id);
}

function canAdd(viewer: MemberViewer, id: string, { url, file_held }: FigureEdit): boolean {
  return !isArtefactIdTaken(id) && Boolean(url || heldFile(viewer, "artefact", textOf(file_held)));
}

/** A form that is sent twice names work that it has already added. */
function isRepeat(rows: Map<string, ArtefactRow>, { file_held, url, place }: FigureEdit): boolean {
  return [...rows.values()].some((row) => (url ? row.url === url && row.place === place : row.fileId === file_held));
}
