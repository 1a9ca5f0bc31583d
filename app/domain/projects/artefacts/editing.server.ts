import { eq } from "drizzle-orm";
import { db } from "~/platform/database.server";
import { usingReserve } from "~/platform/reserve.server";
import { artefacts } from "~/platform/schema/uploads";
import type { MemberViewer } from "../../accounts/viewer";
import { changedIn } from "../columns.server";
import { changeProject } from "../editing.server";
import { withText, writeText } from "../text.server";
import type { ArtefactChanges } from "./forms";
import { figuresInText, withFiguresReplaced } from "./in-text.server";
import { artefactRow, artefactRows } from "./records.server";
import { placeOf } from "./views";
import { removeArtefact, writeArtefact } from "./writing.server";

/** Without an id it adds one. Returns its id. */
export function saveArtefact(viewer: MemberViewer, projectId: string, changes: ArtefactChanges, id?: string): string {
  let savedId = "";
  changeProject(
    viewer,
    projectId,
    {},
    (project) => {
      const earlier = id ? artefactRow(project.id, id) : undefined;
      // The form shows another template's phase as the process as a whole. Leaving that alone must not lose the phase.
      const place =
        earlier && changes.place === placeOf(earlier, project.processTemplate) ? earlier.place : changes.place;
      savedId = writeArtefact(viewer, project, { ...changes, place }, id);
    },
    changes.file_held ? "file" : undefined,
  );
  return savedId;
}

/** Its figure leaves the text too. */
export function deleteArtefact(viewer: MemberViewer, projectId: string, id: string): void {
  usingReserve(() => {
    changeProject(viewer, projectId, {}, (project) => {
      removeArtefact(artefactRow(project.id, id));
      const text = withText(project);
      writeText(project.id, changedIn(text, withFiguresReplaced(text, new Map([[id, ""]]))));
    });
  });
}

/** It changes places with its neighbour among those that are shown beside it. */
export function moveArtefact(viewer: MemberViewer, projectId: string, id: string, step: -1 | 1): void {
  changeProject(viewer, projectId, {}, (project) => {
    const [row, template] = [artefactRow(project.id, id), project.processTemplate];
    const inText = figuresInText(withText(project), template);
    const beside = artefactRows(project.id).filter(
      (one) => one.id === id || (!inText.has(one.id) && placeOf(one, template) === placeOf(row, template)),
    );
    const other = beside[beside.findIndex((one) => one.id === id) + step];
    if (!other) return;
    db().update(artefacts).set({ position: other.position }).where(eq(artefacts.id, row.id)).run();
    db().update(artefacts).set({ position: row.position }).where(eq(artefacts.id, other.id)).run();
  });
}
