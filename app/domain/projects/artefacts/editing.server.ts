import { eq } from "drizzle-orm";
import { db } from "~/platform/database.server";
import { newId } from "~/platform/ids.server";
import { Refusal } from "~/platform/refusal";
import { usingReserve } from "~/platform/reserve.server";
import { artefacts, files } from "~/platform/schema/uploads";
import type { MemberViewer } from "../../accounts/viewer";
import { claimFile, findFile } from "../../files/records.server";
import { changeProject } from "../editing.server";
import type { Project } from "../records.server";
import type { ArtefactChanges } from "./forms";
import { type ArtefactRow, artefactRows } from "./records.server";
import { MAX_ARTEFACTS, placeOf } from "./views";

/** Without an id it adds one. */
export function saveArtefact(viewer: MemberViewer, projectId: string, changes: ArtefactChanges, id?: string): void {
  changeProject(
    viewer,
    projectId,
    {},
    (project) => {
      const earlier = id ? rowOf(project, id) : undefined;
      // The form shows another template's phase as the process as a whole. Leaving that alone must not lose the phase.
      const place =
        earlier && changes.place === placeOf(earlier, project.processTemplate) ? earlier.place : changes.place;
      writeArtefact(viewer, project, { ...changes, place } as ArtefactChanges, earlier);
    },
    changes.file_held ? "file" : undefined,
  );
}

/** For use inside a transaction. */
export function writeArtefact(
  viewer: MemberViewer,
  project: Pick<Project, "id" | "ownerId">,
  changes: ArtefactChanges,
  earlier?: ArtefactRow,
): void {
  const siblings = artefactRows(project.id);
  // A form that is sent twice names an upload that it has already used.
  if (!earlier && siblings.some(({ fileId }) => fileId === changes.file_held)) return;
  if (!earlier && siblings.length >= MAX_ARTEFACTS)
    throw new Refusal(`A project can hold ${MAX_ARTEFACTS} artefacts. Delete one first.`);

  const { place, title, caption, alt, url } = changes;
  const fileId = changes.file_held || (changes.remove_file ? null : (earlier?.fileId ?? null));
  const owner = { ownerId: project.ownerId, projectId: project.id };
  if (fileId && fileId !== earlier?.fileId) claimFile(viewer, { ...owner, kind: "artefact" }, fileId, "file");
  const file = fileId ? findFile(fileId) : undefined;
  const isVideo = file?.mediaType.startsWith("video/");
  if (!file && !url) throw new Refusal("Choose a file, or give a link.", { field: "file" });
  if (file && url)
    throw new Refusal(
      `An artefact is a file or a link, not both. Clear the link to use the file${changes.file_held ? "" : ", or tick “Remove the current file”"}.`,
      { field: "url" },
    );
  if (file?.image && !alt)
    throw new Refusal("A picture needs alt text, for people who cannot see it.", { field: "alt" });
  if (changes.captions_held && !isVideo)
    throw new Refusal("Only a video can have a caption file.", { field: "captions" });

  const captionsId = changes.captions_held || (isVideo && !changes.remove_captions && earlier?.captionsId) || null;
  if (captionsId && captionsId !== earlier?.captionsId)
    claimFile(viewer, { ...owner, kind: "captions" }, captionsId, "captions");
  deleteFiles([earlier?.fileId, earlier?.captionsId].filter((id) => id !== fileId && id !== captionsId));

  const values = { place, title, caption, alt, url, fileId, captionsId };
  const position = (siblings.at(-1)?.position ?? 0) + 1;
  if (earlier) db().update(artefacts).set(values).where(eq(artefacts.id, earlier.id)).run();
  else
    db()
      .insert(artefacts)
      .values({ ...values, id: newId(), projectId: project.id, position })
      .run();
}

export function deleteArtefact(viewer: MemberViewer, projectId: string, id: string): void {
  usingReserve(() => {
    changeProject(viewer, projectId, {}, (project) => {
      const { fileId, captionsId } = rowOf(project, id);
      db().delete(artefacts).where(eq(artefacts.id, id)).run();
      deleteFiles([fileId, captionsId]);
    });
  });
}

/** It changes places with its neighbour among those that are shown beside it. */
export function moveArtefact(viewer: MemberViewer, projectId: string, id: string, step: -1 | 1): void {
  changeProject(viewer, projectId, {}, (project) => {
    const row = rowOf(project, id);
    const beside = artefactRows(project.id).filter(
      (one) => placeOf(one, project.processTemplate) === placeOf(row, project.processTemplate),
    );
    const other = beside[beside.findIndex((one) => one.id === id) + step];
    if (!other) return;
    db().update(artefacts).set({ position: other.position }).where(eq(artefacts.id, row.id)).run();
    db().update(artefacts).set({ position: row.position }).where(eq(artefacts.id, other.id)).run();
  });
}

function rowOf(project: Project, id: string): ArtefactRow {
  const row = artefactRows(project.id).find((one) => one.id === id);
  if (!row) throw new Refusal("That artefact is no longer in the project.", { status: 404 });
  return row;
}

function deleteFiles(ids: (string | null | undefined)[]): void {
  for (const id of ids) if (id) db().delete(files).where(eq(files.id, id)).run();
}
