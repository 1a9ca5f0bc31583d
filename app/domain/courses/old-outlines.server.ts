import { eq, sql } from "drizzle-orm";
import { db } from "~/platform/database.server";
import { enqueueOnce } from "~/platform/jobs.server";
import { packages } from "~/platform/schema/uploads";
import { runInWorker, WorkerLimitRefusal } from "~/platform/workers.server";
import { type CourseOutline, OUTLINE_VERSION } from "./outline";

const IS_OLD = sql`${packages.outline} ->> '$.standard' in ('scorm12', 'scorm2004', 'cmi5')
  and coalesce(${packages.outline} ->> '$.version', 0) < ${OUTLINE_VERSION}`;

export function queueRereadIfNeeded(): void {
  if (db().select({ id: packages.id }).from(packages).where(IS_OLD).limit(1).get()) enqueueOnce("reread-manifests", {});
}

/** A package that cannot be read holds up no other. It plays as it did, and is tried again with the job. */
export async function rereadManifests(_payload: unknown, signal: AbortSignal): Promise<void> {
  const failures: unknown[] = [];
  for (const { id } of db().select({ id: packages.id }).from(packages).where(IS_OLD).all()) {
    await reread(id, signal).catch((error) => failures.push(error));
    signal.throwIfAborted();
  }
  if (failures.length > 0) throw failures[0];
}

async function reread(packageId: string, signal: AbortSignal): Promise<void> {
  const row = db().select().from(packages).where(eq(packages.id, packageId)).get();
  if (!row) return;
  const stored = row.outline as CourseOutline;
  const options = { memberId: row.ownerId, subject: "The course" };
  const outline = await runInWorker("rereadManifest", { packageId, outline: stored }, options).catch((error) => {
    if (error instanceof WorkerLimitRefusal) return stored;
    throw error;
  });
  signal.throwIfAborted();
  db()
    .update(packages)
    .set({ outline: { ...outline, version: OUTLINE_VERSION } })
    .where(eq(packages.id, packageId))
    .run();
}
