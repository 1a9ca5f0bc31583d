import { eq } from "drizzle-orm";
import type { z } from "zod";
import { db } from "~/platform/database.server";
import { newId } from "~/platform/ids.server";
import { Refusal } from "~/platform/refusal";
import { usingReserve } from "~/platform/reserve.server";
import { stops } from "~/platform/schema/tours";
import { files } from "~/platform/schema/uploads";
import type { MemberViewer } from "../../accounts/viewer";
import { currentPackage } from "../../courses/packages.server";
import { knownPlacesOf, placesOf, versionOf } from "../../courses/places/lists.server";
import { parseSnapshot } from "../../courses/places/snapshot-rules.server";
import { claimFile } from "../../files/records.server";
import { managedProject } from "../access.server";
import { changeProject } from "../editing.server";
import type { Project } from "../records.server";
import { type checkForm, NO_SUCH_PLACE, type StopChanges } from "./forms";
import { isStop, type StopRow, stopRow, stopRows } from "./records.server";
import { MARKED, MAX_STOPS } from "./views";

const UNREADABLE_STATE = "The course's saved state could not be read. Play to the place, and add it again.";

type Whereabouts = Pick<typeof stops.$inferSelect, "placeId" | "placeTitle" | "madeIn" | "snapshot">;

/** Without an id it adds one. Returns its id. */
export async function saveStop(
  viewer: MemberViewer,
  projectId: string,
  changes: StopChanges,
  id?: string,
): Promise<string> {
  const course = currentPackage(managedProject(viewer, projectId).id);
  if (course) await placesOf(course);
  const savedId = id ?? newId();
  const write = (project: Project): void => {
    if (id) changeStop(viewer, project, stopRow(project.id, id), changes);
    else addStop(viewer, project, savedId, changes);
    if (changes.position) putAt(project.id, savedId, changes.position - 1);
  };
  changeProject(viewer, projectId, {}, write, changes.picture_held ? "picture" : undefined);
  return savedId;
}

export function deleteStop(viewer: MemberViewer, projectId: string, id: string): void {
  usingReserve(() => {
    changeProject(viewer, projectId, {}, (project) => {
      const row = stopRow(project.id, id);
      db().delete(stops).where(isStop(row)).run();
      deletePicture(row);
    });
  });
}

export function moveStop(viewer: MemberViewer, projectId: string, id: string, step: -1 | 1): void {
  changeProject(viewer, projectId, {}, (project) => {
    const index = stopRows(project.id).findIndex((row) => row.id === id);
    putAt(project.id, stopRow(project.id, id).id, Math.max(index + step, 0));
  });
}

/** Notes how reopening a stop went in its owner's browser. The word of a tab that plays an older upload is ignored. */
export function recordArrival(viewer: MemberViewer, projectId: string, check: z.output<typeof checkForm>): void {
  const row = stopRow(managedProject(viewer, projectId).id, check.id);
  const course = currentPackage(projectId);
  if (course?.id !== check.course) return;
  db()
    .update(stops)
    .set({ arrival: check.arrival, checkedIn: versionOf(course) })
    .where(isStop(row))
    .run();
}

function addStop(viewer: MemberViewer, project: Project, id: string, changes: StopChanges): void {
  const siblings = stopRows(project.id);
  if (siblings.length >= MAX_STOPS) throw new Refusal(`A tour can have ${MAX_STOPS} stops. Delete one first.`);
  const place = chosenPlace(project.id, changes);
  const title = titleOf(changes, place.placeTitle);
  const pictureId = claimPicture(viewer, project, changes.picture_held);
  const { note, alt } = changes;
  const position = (siblings.at(-1)?.position ?? 0) + 1;
  db()
    .insert(stops)
    .values({ projectId: project.id, id, position, title, note, alt, pictureId, ...place })
    .run();
}

/** A stop whose place is left alone keeps its saved state, and what its check found. */
function changeStop(viewer: MemberViewer, project: Project, row: StopRow, changes: StopChanges): void {
  const place = changes.place && changes.place !== row.placeId ? chosenPlace(project.id, changes) : undefined;
  const title = titleOf(changes, (place ?? row).placeTitle);
  const keepsPicture = changes.picture_held ? changes.picture_held === row.pictureId : !changes.remove_picture;
  const pictureId = keepsPicture ? row.pictureId : claimPicture(viewer, project, changes.picture_held);
  if (!keepsPicture) deletePicture(row);
  db()
    .update(stops)
    .set({ title, note: changes.note, alt: changes.alt, pictureId, ...(place && { ...place, arrival: null }) })
    .where(isStop(row))
    .run();
}

function chosenPlace(projectId: string, changes: StopChanges): Whereabouts {
  const refuse = (message: string, status = 400): Refusal => new Refusal(message, { field: "place", status });
  const course = currentPackage(projectId);
  if (!course) throw refuse("This project has no course yet, so it has no places. Upload one first.", 409);
  if (!changes.place) throw refuse("Place is required. Choose one of the course's places.");
  const isMarked = changes.place === MARKED;
  const listed = knownPlacesOf(course).find(({ id }) => id === (isMarked ? changes.marked_id : changes.place));
  const madeIn = versionOf(course);
  if (!isMarked) {
    if (!listed) throw refuse(NO_SUCH_PLACE);
    return { placeId: listed.id, placeTitle: listed.title, madeIn, snapshot: null };
  }
  if (changes.marked_in !== course.id)
    throw refuse("The course has been replaced since you played it. Play to the place again, or choose it here.", 409);
  const snapshot = JSON.stringify(parseSnapshot(changes.marked_snapshot ?? "", UNREADABLE_STATE));
  return { placeId: changes.marked_id || null, placeTitle: listed?.title ?? changes.marked_title, madeIn, snapshot };
}

function titleOf({ title }: StopChanges, placeTitle: string): string {
  if (!title && !placeTitle) throw new Refusal("Title is required.", { field: "title" });
  return title || placeTitle;
}

function claimPicture(viewer: MemberViewer, { id, ownerId }: Project, heldId: string): string | null {
  if (heldId) claimFile(viewer, { kind: "screenshot", ownerId, projectId: id }, heldId, "picture");
  return heldId || null;
}

function deletePicture({ pictureId }: StopRow): void {
  if (pictureId) db().delete(files).where(eq(files.id, pictureId)).run();
}

function putAt(projectId: string, id: string, index: number): void {
  const ids = stopRows(projectId)
    .map((row) => row.id)
    .filter((other) => other !== id);
  ids.splice(index, 0, id);
  for (const [at, one] of ids.entries())
    db()
      .update(stops)
      .set({ position: at + 1 })
      .where(isStop({ projectId, id: one }))
      .run();
}
