import type { MemberViewer, Viewer } from "~/domain/accounts/viewer";
import { parseOrRefuse } from "~/domain/fields";
import { publicUrl } from "~/domain/own-domains/records.server";
import { managedProject } from "~/domain/projects/access.server";
import { saveStop } from "~/domain/projects/tour/editing.server";
import { stopForm } from "~/domain/projects/tour/forms";
import { stopAnchor } from "~/domain/projects/tour/views";
import { savedStop, stopsOf } from "~/domain/projects/tour/views.server";
import { canonicalPath } from "~/domain/projects/views";
import { STOP_UPLOADS } from "~/domain/uploads/kinds.server";
import type { RequestContext } from "~/http/audience.server";
import { withUploads } from "~/http/uploads.server";

type StopJson = Record<string, unknown> & { id: string };

export function stopsJson(viewer: Viewer, projectId: string): StopJson[] {
  const { project, stops } = stopsOf(viewer, projectId);
  const page = publicUrl(viewer.origins, project.ownerId, canonicalPath(project, project.owner.username));
  return stops.map(({ id, title, note, alt, status, ...stop }, index) => ({
    ...{ id, url: `${page}#${stopAnchor({ id })}`, position: index + 1, title, note, status, alt },
    place: stop.placeId,
    place_title: stop.placeTitle,
    has_saved_state: stop.hasSavedState,
    picture_url: stop.picture?.src ?? null,
  }));
}

/** Adds the request's stop or, given an id, changes that one. A field that is left out keeps its value. */
export async function receiveStop(context: RequestContext<MemberViewer>, id?: string): Promise<StopJson | undefined> {
  const { viewer } = context;
  const project = managedProject(viewer, context.param("id"));
  const savedId = await withUploads(context, STOP_UPLOADS, (fields) =>
    saveStop(
      viewer,
      project.id,
      parseOrRefuse(stopForm, { ...(id && savedStop(project.id, id).values), ...fields }),
      id,
    ),
  );
  return stopsJson(viewer, project.id).find((stop) => stop.id === savedId);
}
