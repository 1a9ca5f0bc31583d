import { eq } from "drizzle-orm";
import { db } from "~/platform/database.server";
import { newId } from "~/platform/ids.server";
import { Refusal } from "~/platform/refusal";
import { artefacts, files } from "~/platform/schema/uploads";
import type { MemberViewer } from "../../accounts/viewer";
import { countVersion } from "../../courses/versions.server";
import { holdAgain } from "../../files/held-uploads.server";
import { claimFile, findFile } from "../../files/records.server";
import type { Project } from "../records.server";
import type { ArtefactChanges } from "./forms";
import { type ArtefactRow, artefactRows } from "./records.server";
import { MAX_ARTEFACTS } from "./views";

/** For use inside a transaction. It changes the artefact that has this id, or else adds one. Returns its id. */
export function writeArtefact(
  viewer: MemberViewer,
  project: Pick<Project, "id" | "ownerId">,
  changes: ArtefactChanges,
  id = newId(),
): string {
  const siblings = artefactRows(project.id);
  const earlier = siblings.find((row) => row.id === id);
  // A form that is sent twice names an upload that it has already used.
  const repeated = !earlier && siblings.find(({ fileId }) => fileId === changes.file_held);
  if (repeated) return repeated.id;
  if (!earlier && siblings.length >= MAX_ARTEFACTS)
    throw new Refusal(`A project can hold ${MAX_ARTEFACTS} artefacts. Delete one first.`);

  const columns = artefactColumns(changes, earlier);
  const { fileId } = columns;
  const owner = { ownerId: project.ownerId, projectId: project.id };
  if (fileId && fileId !== earlier?.fileId) claimFile(viewer, { ...owner, kind: "artefact" }, fileId, "file");
  const file = fileId ? findFile(fileId) : undefined;
  const isVideo = file?.mediaType.startsWith("video/");
  if (!file && !changes.url) throw new Refusal("Choose a file, or give a link.", { field: "file" });
  if (file && changes.url)
    throw new Refusal(
      `An artefact is a file or a link, not both. Clear the link to use the file${changes.file_held ? "" : ", or tick “Remove the current file”"}.`,
      { field: "url" },
    );
  if (changes.captions_held && !isVideo)
    throw new Refusal("Only a video can have a caption file.", { field: "captions" });

  const captionsId = changes.captions_held || (isVideo && !changes.remove_captions && earlier?.captionsId) || null;
  if (captionsId && captionsId !== earlier?.captionsId)
    claimFile(viewer, { ...owner, kind: "captions" }, captionsId, "captions");
  deleteFiles([earlier?.fileId, earlier?.captionsId].filter((one) => one !== fileId && one !== captionsId));
  if (earlier && (earlier.fileId !== fileId || earlier.url !== columns.url)) countVersion(project.id);

  const values = { ...columns, captionsId };
  const position = (siblings.at(-1)?.position ?? 0) + 1;
  if (earlier) db().update(artefacts).set(values).where(eq(artefacts.id, id)).run();
  else
    db()
      .insert(artefacts)
      .values({ ...values, id, projectId: project.id, position })
      .run();
  return id;
}

export function artefactColumns(changes: ArtefactChanges, earlier: ArtefactRow | undefined) {
  const { place, layout, title, caption, alt, transcript, url } = changes;
  const fileId = changes.file_held || (changes.remove_file ? null : (earlier?.fileId ?? null));
  return { place, layout, title, caption, alt, transcript, url, isPlainLink: changes.is_plain_link && !fileId, fileId };
}

/** For use inside a transaction. */
export function removeArtefact({ id, fileId, captionsId }: ArtefactRow): void {
  db().delete(artefacts).where(eq(artefacts.id, id)).run();
  deleteFiles([fileId, captionsId]);
}

/** As `removeArtefact`, but its files are held for a day, so that Undo or a paste in the editor can bring it back. */
export function withdrawArtefact(viewer: MemberViewer, row: ArtefactRow): void {
  db().delete(artefacts).where(eq(artefacts.id, row.id)).run();
  for (const id of [row.fileId, row.captionsId]) if (id) holdAgain(viewer, id);
}

function deleteFiles(ids: (string | null | undefined)[]): void {
  for (const id of ids) if (id) db().delete(files).where(eq(files.id, id)).run();
}
