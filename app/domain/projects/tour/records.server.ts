import { and, eq, getTableColumns, sql } from "drizzle-orm";
import { db, prepared } from "~/platform/database.server";
import { Refusal } from "~/platform/refusal";
import { stops } from "~/platform/schema/tours";
import type { Package } from "../../courses/packages.server";
import { placeIdsOf, versionOf } from "../../courses/places/lists.server";
import type { Opening } from "../../courses/places/snapshot";
import type { StopStatus } from "./views";

export type StopRow = Omit<typeof stops.$inferSelect, "snapshot"> & { hasSnapshot: boolean };

const { snapshot: _snapshot, ...COLUMNS } = getTableColumns(stops);

const ofProject = prepared((database) =>
  database
    .select({ ...COLUMNS, hasSnapshot: sql`typeof(${stops.snapshot}) = 'text'`.mapWith(Boolean) })
    .from(stops)
    .where(eq(stops.projectId, sql.placeholder("projectId")))
    .orderBy(stops.position)
    .prepare(),
);

export function stopRows(projectId: string): StopRow[] {
  return ofProject().all({ projectId });
}

export function stopRow(projectId: string, id: string): StopRow {
  const row = stopRows(projectId).find((one) => one.id === id);
  if (!row) throw new Refusal("Stop Not Found", { advice: "It is no longer in the tour.", status: 404 });
  return row;
}

export function isStop({ projectId, id }: Pick<StopRow, "projectId" | "id">) {
  return and(eq(stops.projectId, projectId), eq(stops.id, id));
}

export function snapshotOf(row: StopRow): string | null {
  return db().select({ snapshot: stops.snapshot }).from(stops).where(isStop(row)).get()?.snapshot ?? null;
}

/** Returns the way to tell how each stop stands with this course. Its list is read only if a stop was made in another. */
export function statusIn(course: Package | undefined): (row: StopRow) => StopStatus {
  let listed: Set<string | null> | undefined;
  return (row) => {
    if (!course) return "missing";
    if (row.madeIn !== versionOf(course)) {
      listed ??= placeIdsOf(course);
      if (!listed.has(row.placeId)) return "missing";
    }
    return (row.checkedIn === versionOf(course) && row.arrival) || "unchecked";
  };
}

/** Where the course's stage opens for one of its project's stops. */
export function openingOf(course: Package, stopId: string): Opening {
  const row = stopRows(course.projectId ?? "").find(({ id }) => id === stopId);
  if (!row || statusIn(course)(row) === "missing") return { placeId: null, snapshot: null };
  return {
    placeId: row.placeId,
    snapshot: JSON.parse((row.madeIn === versionOf(course) && snapshotOf(row)) || "null"),
  };
}
