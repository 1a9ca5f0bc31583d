import { eq, sql } from "drizzle-orm";
import { prepared } from "~/platform/database.server";
import { formatBytes } from "~/platform/format";
import { Refusal } from "~/platform/refusal";
import { artefacts } from "~/platform/schema/uploads";
import type { Origins } from "../../accounts/viewer";
import type { Reason } from "../../files/grants.server";
import { findFile } from "../../files/records.server";
import { documentUrl, filePicture } from "../../files/views.server";
import type { SavedForm } from "../../revisions.server";
import type { Project } from "../records.server";
import { type Artefact, placeOf } from "./views";

export type ArtefactRow = typeof artefacts.$inferSelect;

const ofProject = prepared((database) =>
  database
    .select()
    .from(artefacts)
    .where(eq(artefacts.projectId, sql.placeholder("projectId")))
    .orderBy(artefacts.position)
    .prepare(),
);

export function artefactRows(projectId: string): ArtefactRow[] {
  return ofProject().all({ projectId });
}

export function artefactsOf(origins: Origins, projectId: string, reason: Reason): Artefact[] {
  return artefactRows(projectId).map(({ id, place, title, caption, alt, url, fileId, captionsId }) => {
    const [file, captions] = [fileId, captionsId].map((one) => (one ? findFile(one) : undefined));
    const words = { id, place, title, caption, alt };
    if (!file)
      return {
        ...words,
        kind: "link",
        url,
        name: URL.parse(url)?.hostname.replace(/^www\./, "") ?? "",
        size: "",
        picture: null,
        captionsUrl: null,
      };

    const picture = filePicture(origins, file, reason);
    return {
      ...words,
      kind: picture ? "image" : file.mediaType.startsWith("video/") ? "video" : "pdf",
      url: picture?.src ?? documentUrl(origins, file, reason),
      name: file.name,
      size: formatBytes(file.bytes),
      picture,
      captionsUrl: captions ? documentUrl(origins, captions, reason) : null,
    };
  });
}

export function savedArtefact(project: Project, id: string): SavedForm {
  const row = artefactRows(project.id).find((one) => one.id === id);
  if (!row) throw new Refusal("Artefact Not Found", { status: 404 });
  const { title, caption, alt, url } = row;
  const [file, captions] = [row.fileId ?? undefined, row.captionsId ?? undefined];
  return {
    id,
    values: { place: placeOf(row, project.processTemplate), title, caption, alt, url },
    files: { file_held: file, remove_file: file, captions_held: captions, remove_captions: captions },
  };
}
