import { and, desc, eq, inArray, lt, ne } from "drizzle-orm";
import { db } from "~/platform/database.server";
import { DAY } from "~/platform/format";
import { usingReserve } from "~/platform/reserve.server";
import { files, packages } from "~/platform/schema/uploads";
import type { MemberViewer } from "../accounts/viewer";

type Table = typeof files | typeof packages;

const HELD_TTL = DAY;

export function trimHeldUploads(viewer: MemberViewer, table: Table): void {
  const held = and(eq(table.ownerId, viewer.member.id), eq(table.state, "held"));
  const newestFirst = db().select({ id: table.id }).from(table).where(held).orderBy(desc(table.createdAt)).all();
  const surplus = newestFirst.slice(table === packages ? 5 : 200).map(({ id }) => id);
  if (surplus.length === 0) return;
  db().delete(table).where(inArray(table.id, surplus)).run();
}

export function deleteExpiredUploads(): void {
  for (const table of [files, packages]) {
    db()
      .delete(table)
      .where(and(eq(table.state, "held"), lt(table.createdAt, new Date(Date.now() - HELD_TTL))))
      .run();
  }
}

/** Makes this the member's one upload of its sort in the wizard, where it does not expire. An empty id leaves none. */
export function keepForWizard(viewer: MemberViewer, table: Table, id: string): void {
  const own = eq(table.ownerId, viewer.member.id);
  db()
    .delete(table)
    .where(and(own, eq(table.state, "wizard"), ne(table.id, id)))
    .run();
  db()
    .update(table)
    .set({ state: "wizard" })
    .where(and(own, eq(table.id, id), eq(table.state, "held")))
    .run();
}

/** Takes a file out of its project, which closes its addresses. */
export function holdAgain(viewer: MemberViewer, id: string): void {
  const values = { state: "held", projectId: null, ownerId: viewer.member.id, createdAt: new Date() } as const;
  db().update(files).set(values).where(eq(files.id, id)).run();
  trimHeldUploads(viewer, files);
}

export function deleteHeldUpload(id: string): void {
  for (const table of [files, packages])
    usingReserve(() =>
      db()
        .delete(table)
        .where(and(eq(table.id, id), inArray(table.state, ["held", "passing"])))
        .run(),
    );
}

export function deleteImportingUploads(memberId: string): void {
  for (const table of [files, packages])
    usingReserve(() =>
      db()
        .delete(table)
        .where(and(eq(table.state, "importing"), eq(table.ownerId, memberId)))
        .run(),
    );
}

/** Run at start: these were in the hands of requests that a crash cut short. */
export function deleteInterruptedUploads(): void {
  for (const table of [files, packages])
    db()
      .delete(table)
      .where(inArray(table.state, ["passing", "importing"]))
      .run();
}

/** An archive may be as large as a quota, so a member holds only their latest. */
export function deleteOtherArchives(viewer: MemberViewer, except: string): void {
  db()
    .delete(files)
    .where(and(eq(files.ownerId, viewer.member.id), eq(files.kind, "archive"), ne(files.id, except)))
    .run();
}
