import type { MemberViewer } from "~/domain/accounts/viewer";
import { parseOrRefuse } from "~/domain/fields";
import { managedProject } from "~/domain/projects/access.server";
import { saveArtefact } from "~/domain/projects/artefacts/editing.server";
import { artefactForm } from "~/domain/projects/artefacts/forms";
import { type ArtefactRow, artefactFields, artefactRow } from "~/domain/projects/artefacts/records.server";
import type { Artefact } from "~/domain/projects/artefacts/views";
import { managedArtefacts } from "~/domain/projects/views.server";
import { ARTEFACT_UPLOADS } from "~/domain/uploads/kinds.server";
import type { RequestContext } from "~/http/audience.server";
import type { Fields } from "~/http/body.server";
import { withUploads } from "~/http/uploads.server";

export function artefactJson(artefact: Artefact): Record<string, unknown> {
  const { id, kind, place, layout, title, caption, alt, transcript, url, name, size, embed } = artefact;
  return {
    ...{ id, kind, place, layout, title, caption, alt, transcript, url, name, size },
    in_text: artefact.inText,
    captions_url: artefact.captionsUrl,
    poster_url: artefact.poster?.src ?? null,
    viewer_url: artefact.viewerUrl,
    is_plain_link: artefact.isPlainLink,
    embed_url: embed?.src ?? null,
    provider: embed?.provider ?? null,
  };
}

/** Adds the request's artefact or, given an id, changes that one. If it is refused, its files are not kept. */
export async function receiveArtefact(context: RequestContext<MemberViewer>, id?: string): Promise<Artefact> {
  const { viewer } = context;
  const project = managedProject(viewer, context.param("id"));
  if (id) artefactRow(project.id, id);
  return withUploads(context, ARTEFACT_UPLOADS, (fields) => {
    const merged = id ? withSaved(artefactRow(project.id, id), fields) : fields;
    const savedId = saveArtefact(viewer, project.id, parseOrRefuse(artefactForm, merged), id);
    return managedArtefacts(viewer, project.id).find((one) => one.id === savedId) as Artefact;
  });
}

/** A field that is left out keeps its value. A new file replaces a link, and a new link replaces a file and plays. */
function withSaved(row: ArtefactRow, { url, ...sent }: Fields): Fields {
  // A file's own address comes back from a program that sends what it read.
  const isNewLink = url !== undefined && url !== row.url && !(row.fileId && (!url || String(url).includes(row.fileId)));
  return {
    ...artefactFields(row),
    ...(Boolean(sent.file_held) && { url: "" }),
    ...(isNewLink && { url, remove_file: true, is_plain_link: false }),
    ...sent,
  };
}
