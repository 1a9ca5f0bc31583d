import { db } from "~/platform/database.server";
import { stops } from "~/platform/schema/tours";
import type { MemberViewer } from "../accounts/viewer";
import { currentPackage, previousPackage } from "../courses/packages.server";
import { versionOf } from "../courses/places/lists.server";
import { claimFile } from "../files/records.server";
import { snapshotOf, stopRows } from "../projects/tour/records.server";
import type { ArchivedFile, ArchivedStop } from "./format";
import type { StopPlan } from "./planning.server";

export function archivedStops(projectId: string, pictures: Map<string, ArchivedFile | null>): ArchivedStop[] {
  const versions = versionsOf(projectId);
  return stopRows(projectId).map((row) => {
    const { id, title, note, alt, placeId: place, placeTitle } = row;
    const madeIn = (["course", "previous_course"] as const).find((name) => versions[name] === row.madeIn);
    return {
      id,
      fields: { title, note, alt, place, place_title: placeTitle },
      picture: pictures.get(id) ?? null,
      made_in: madeIn ?? null,
      saved_state: JSON.parse((madeIn && snapshotOf(row)) || "null"),
      arrival: row.checkedIn === versions.course ? row.arrival : null,
    };
  });
}

/** For use inside a transaction, once the project has its courses. */
export function importStops(
  viewer: MemberViewer,
  { id: projectId, ownerId }: { id: string; ownerId: string },
  plans: StopPlan[],
): void {
  const versions = versionsOf(projectId);
  for (const [index, { madeIn, columns }] of plans.entries()) {
    if (columns.pictureId) claimFile(viewer, { kind: "screenshot", ownerId, projectId }, columns.pictureId, "archive");
    db()
      .insert(stops)
      .values({
        ...columns,
        projectId,
        position: index + 1,
        madeIn: (madeIn && versions[madeIn]) ?? "",
        checkedIn: versions.course,
      })
      .run();
  }
}

function versionsOf(projectId: string) {
  const [course, previous] = [currentPackage(projectId), previousPackage(projectId)];
  return { course: course && versionOf(course), previous_course: previous && versionOf(previous) };
}
