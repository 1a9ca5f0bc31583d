import { data } from "@remix-run/node";
import type { MemberViewer } from "~/domain/accounts/viewer";
import { parseOrRefuse } from "~/domain/fields";
import { publicUrl } from "~/domain/own-domains/records.server";
import { designerOf } from "~/domain/portfolios/profiles.server";
import { managedProject } from "~/domain/projects/access.server";
import { deleteStop, moveStop, recordArrival, saveStop } from "~/domain/projects/tour/editing.server";
import { checkForm, stopForm } from "~/domain/projects/tour/forms";
import { stopAnchor, tourPath } from "~/domain/projects/tour/views";
import { placesOfProject, savedStop, stopsOf } from "~/domain/projects/tour/views.server";
import { viewOf } from "~/domain/projects/views.server";
import { formValues } from "~/domain/revisions.server";
import { STOP_UPLOADS } from "~/domain/uploads/kinds.server";
import { Refusal } from "~/platform/refusal";
import type { RequestContext } from "./audience.server";
import { submitBody } from "./forms.server";
import { ISOLATED } from "./headers.server";
import { redirectWithNotice } from "./notices.server";
import { rowAction } from "./row-actions.server";
import { type BodyWithUploads, readWithUploads } from "./uploads.server";

/** The page on which a project's tour is made. */
export async function tourPage({ viewer, url, param }: RequestContext<MemberViewer>) {
  const places = await placesOfProject(viewer, managedProject(viewer, param("id")).id);
  const { project: row, stops } = stopsOf(viewer, param("id"));
  const { details, ...project } = viewOf(viewer, row);
  const stop = stops.find(({ id }) => id === url.searchParams.get("edit"));
  const page = {
    ...{ project, places, stops },
    path: tourPath(project),
    pageUrl: publicUrl(viewer.origins, row.ownerId, project.path),
    course: details?.course ?? null,
    tour: { stops: details?.stops ?? [], result: details?.result ?? null, designer: designerOf(viewer, row.ownerId) },
    editing: stop ? { stop, values: formValues(savedStop(row.id, stop.id)) } : null,
    rule: STOP_UPLOADS.picture.rule(),
  };
  return data(page, { headers: details?.needsIsolation ? ISOLATED : {} });
}

export type TourPageData = Awaited<ReturnType<typeof tourPage>>["data"];

export async function changeTour(context: RequestContext<MemberViewer>) {
  const { viewer } = context;
  const project = managedProject(viewer, context.param("id"));
  const body = await readWithUploads(context, STOP_UPLOADS);
  const onRow = (act: Parameters<typeof rowAction>[1]) => rowAction(context, act, tourPath(project))(body.fields);
  switch (body.fields.intent ?? "save") {
    case "save":
      return submitStop(context, project, body);
    case "check":
      recordArrival(viewer, project.id, parseOrRefuse(checkForm, body.fields));
      return null;
    case "move":
      return onRow((id, { way }) => {
        moveStop(viewer, project.id, id, way === "up" ? -1 : 1);
        return "Order saved.";
      });
    case "delete":
      return onRow((id) => {
        deleteStop(viewer, project.id, id);
        return "Stop deleted.";
      });
    default:
      throw new Refusal("This page has no such form.", { status: 400 });
  }
}

/** A stop that has not been checked is opened at once, which checks it. One that was deleted elsewhere is added again. */
function submitStop({ viewer, request }: RequestContext<MemberViewer>, project: { id: string }, body: BodyWithUploads) {
  const stopWith = (id: unknown) => stopsOf(viewer, project.id).stops.find((stop) => stop.id === id);
  const id = stopWith(body.fields.id)?.id;
  const saved = id ? () => savedStop(project.id, id) : undefined;
  return submitBody(body, { schema: stopForm, uploads: STOP_UPLOADS, saved }, async (changes) => {
    if (body.fields.id && !id && !changes.place)
      throw new Refusal("This stop has been deleted elsewhere. Choose its place to add it again.", { field: "place" });
    const stop = stopWith(await saveStop(viewer, project.id, changes, id));
    const opening = stop?.status === "unchecked" ? `#${stopAnchor(stop)}` : "";
    return redirectWithNotice(request, tourPath(project) + opening, id ? "Stop saved." : "Stop added.");
  });
}
