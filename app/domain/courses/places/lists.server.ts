import { eq, isNull, lt, or } from "drizzle-orm";
import { keyedMutex } from "~/platform/concurrency";
import { db } from "~/platform/database.server";
import { enqueueOnce } from "~/platform/jobs.server";
import { asRefusal } from "~/platform/refusal";
import { coursePlaces } from "~/platform/schema/tours";
import { packages } from "~/platform/schema/uploads";
import { runInWorker, WorkerLimitRefusal } from "~/platform/workers.server";
import type { CourseOutline } from "../outline";
import { findPackage, type Package } from "../packages.server";
import { COVER_ID, type Place, partIds } from "./place";

/** Raise it when the readers change, and stored packages are read again in the background. */
export const PLACES_VERSION = 1;

const withLock = keyedMutex();

/** In order. They are read from the package if they have not been yet. */
export async function placesOf(course: Package): Promise<Place[]> {
  return partsOf(course) ?? (await listPlaces(course.id));
}

/** As `placesOf`, for a caller that cannot wait. It is empty until the package has been read. */
export function knownPlacesOf(course: Package): Place[] {
  return partsOf(course) ?? storedList(course.id)?.places ?? [];
}

/** Where a stop or a comment from another version of the course can still be opened. */
export function placeIdsOf(course: Package): Set<string | null> {
  const mayHaveCover = course.outline.tool === "Articulate Rise" || course.outline.standard === "h5p";
  return new Set([...(mayHaveCover ? [COVER_ID] : []), ...knownPlacesOf(course).map(({ id }) => id)]);
}

/** Names a package with the page that it starts on. A saved state is of use only in the version that saved it. */
export function versionOf({ id, outline }: Package): string {
  return `${id} ${outline.parts.length} ${outline.parts[0].path}`;
}

/** Reads a package's list once, and keeps it. */
export function listPlaces(packageId: string): Promise<Place[]> {
  return withLock(packageId, async () => {
    const stored = storedList(packageId);
    if (stored?.version === PLACES_VERSION) return stored.places;
    const row = db().select().from(packages).where(eq(packages.id, packageId)).get();
    if (!row) return [];

    const input = { packageId, outline: row.outline as CourseOutline };
    const options = { memberId: row.ownerId, subject: "The course" };
    const places = await runInWorker("readPlaces", input, options).catch((error) => {
      if (error instanceof WorkerLimitRefusal || !findPackage(packageId)) return [];
      throw error;
    });
    keepList(packageId, places);
    return places;
  });
}

export function queuePlacesIfNeeded(): void {
  if (unlisted().limit(1).get()) enqueueOnce("list-places", {});
}

/** A package that cannot be read holds up no other, and is tried again with the job. */
export async function listMissingPlaces(_payload: unknown, signal: AbortSignal): Promise<void> {
  const failures: unknown[] = [];
  for (const { id } of unlisted().all()) {
    await listPlaces(id).catch((error) => failures.push(error));
    signal.throwIfAborted();
  }
  if (failures.length > 0) throw failures[0];
}

function partsOf({ outline: { parts } }: Package): Place[] | undefined {
  if (parts.length === 1) return undefined;
  return partIds(parts).map((id, index) => ({ id, title: parts[index]?.title ?? "" }));
}

function storedList(packageId: string) {
  return db().select().from(coursePlaces).where(eq(coursePlaces.packageId, packageId)).get();
}

function keepList(packageId: string, places: Place[]): void {
  const list = { version: PLACES_VERSION, places };
  try {
    if (findPackage(packageId))
      db()
        .insert(coursePlaces)
        .values({ packageId, ...list })
        .onConflictDoUpdate({ target: coursePlaces.packageId, set: list })
        .run();
  } catch (error) {
    // On a full disk it is shown without being kept.
    if (!asRefusal(error)) throw error;
  }
}

function unlisted() {
  return db()
    .select({ id: packages.id })
    .from(packages)
    .leftJoin(coursePlaces, eq(coursePlaces.packageId, packages.id))
    .where(or(isNull(coursePlaces.version), lt(coursePlaces.version, PLACES_VERSION)));
}
