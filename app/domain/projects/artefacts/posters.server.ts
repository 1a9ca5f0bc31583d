import { and, eq, isNull } from "drizzle-orm";
import { db } from "~/platform/database.server";
import { Refusal } from "~/platform/refusal";
import { files } from "~/platform/schema/uploads";
import type { MemberViewer } from "../../accounts/viewer";
import { addPoster, drawFirstPage, drawFrame } from "../../files/posters.server";
import { findFile } from "../../files/records.server";
import type { Upload } from "../../files/upload";
import { managedProject } from "../access.server";
import { changeProject } from "../editing.server";
import { summariseProject } from "../summary.server";
import { artefactRow } from "./records.server";

/** The server cannot decode video, so the owner's browser takes the frame. */
export async function addVideoFrame(viewer: MemberViewer, projectId: string, id: string, frame: Upload): Promise<void> {
  const file = findFile(artefactRow(managedProject(viewer, projectId).id, id).fileId ?? "");
  if (!file?.mediaType.startsWith("video/")) throw new Refusal("Only a video can be given a frame.");
  await addPoster(
    file.id,
    (folder) => drawFrame(viewer.member.id, frame, folder),
    (write) => changeProject(viewer, projectId, {}, write),
  );
}

/** For PDFs that were stored before their first page was drawn at upload. */
export async function drawPosters(_payload: unknown, signal: AbortSignal): Promise<void> {
  const lacking = and(eq(files.kind, "artefact"), eq(files.mediaType, "application/pdf"), isNull(files.poster));
  for (const { id, ownerId, projectId } of db().select().from(files).where(lacking).all()) {
    await addPoster(
      id,
      (folder) => drawFirstPage(ownerId, `files/${id}`, folder),
      (write) => {
        signal.throwIfAborted();
        write();
        if (projectId) summariseProject(projectId);
      },
    );
    signal.throwIfAborted();
  }
}
