import { Refusal } from "~/platform/refusal";
import type { Origins, Viewer } from "../../accounts/viewer";
import { currentPackage, type Package } from "../../courses/packages.server";
import { placesOf } from "../../courses/places/lists.server";
import type { Place } from "../../courses/places/place";
import type { Reason } from "../../files/grants.server";
import { findFile } from "../../files/records.server";
import { filePicture } from "../../files/views.server";
import type { SavedForm } from "../../revisions.server";
import { mayManage, maySeeAll, visibleProject, weakestReason } from "../access.server";
import type { Project } from "../records.server";
import { type StopRow, statusIn, stopRow, stopRows } from "./records.server";
import type { ManagedStop, Stop, StopStatus } from "./views";

/** The stops that visitors are shown. */
export function tourOf(origins: Origins, course: Package | undefined, reason: Reason): Stop[] {
  const statusOf = statusIn(course);
  return (course?.projectId ? stopRows(course.projectId) : [])
    .filter((row) => statusOf(row) !== "missing")
    .map((row) => stopView(origins, row, statusOf(row), reason));
}

/** Those who may change the project also get the stops that are hidden from visitors. */
export function stopsOf(viewer: Viewer, projectId: string): { project: Project; stops: ManagedStop[] } {
  const { project, reason } = openProject(viewer, projectId);
  const statusOf = statusIn(currentPackage(project.id));
  const stops = stopRows(project.id).map((row) => ({
    ...stopView(viewer.origins, row, statusOf(row), reason),
    placeId: row.placeId,
    placeTitle: row.placeTitle,
    status: statusOf(row),
    hasSavedState: row.hasSnapshot,
  }));
  return { project, stops: stops.filter(({ status }) => status !== "missing" || mayManage(viewer, project)) };
}

export async function placesOfProject(viewer: Viewer, projectId: string): Promise<Place[]> {
  const course = currentPackage(openProject(viewer, projectId).project.id);
  return course ? placesOf(course) : [];
}

/** A blank `place` leaves the stop where it is. */
export function savedStop(projectId: string, id: string): SavedForm {
  const { title, note, alt, pictureId } = stopRow(projectId, id);
  const picture = pictureId ?? undefined;
  return { id, values: { title, note, alt }, files: { picture_held: picture, remove_picture: picture } };
}

function openProject(viewer: Viewer, id: string): { project: Project; reason: Reason } {
  const project = visibleProject(viewer, id);
  const reason = weakestReason(viewer, project, maySeeAll);
  if (!reason) throw new Refusal("Access Denied.", { advice: "This project needs its password.", status: 403 });
  return { project, reason };
}

function stopView(origins: Origins, row: StopRow, status: StopStatus, reason: Reason): Stop {
  const { id, title, note, alt, pictureId } = row;
  const file = pictureId ? findFile(pictureId) : undefined;
  const picture = file ? filePicture(origins, file, reason) : null;
  return { id, title, note, picture, alt, opens: status !== "none" && status !== "missing" };
}
