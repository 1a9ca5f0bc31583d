import { and, eq, type SQL, sql } from "drizzle-orm";
import { type Database, db, prepared } from "~/platform/database.server";
import { Refusal } from "~/platform/refusal";
import { files } from "~/platform/schema/uploads";
import { assertStillAuthorized } from "../accounts/sessions.server";
import type { MemberViewer } from "../accounts/viewer";
import { withinQuota } from "./quota.server";

export type StoredFile = typeof files.$inferSelect;
export type FileKind = StoredFile["kind"];

/** Where one file of a kind belongs: a member's avatar or resume, or a project's image. */
export interface Slot {
  kind: FileKind;
  ownerId: string;
  projectId?: string;
}

const key = sql.placeholder("key");
const where = (database: Database, condition: SQL | undefined) =>
  database.select().from(files).where(condition).prepare();
const isCurrent = and(eq(files.kind, sql.placeholder("kind")), eq(files.state, "current"));

const byId = prepared((database) => where(database, eq(files.id, key)));
const ofMember = prepared((database) => where(database, and(eq(files.ownerId, key), isCurrent)));
const ofProject = prepared((database) => where(database, and(eq(files.projectId, key), isCurrent)));

export function findFile(id: string): StoredFile | undefined {
  return byId().get({ key: id });
}

export function findFileInSlot({ kind, ownerId, projectId }: Slot): StoredFile | undefined {
  return projectId ? ofProject().get({ key: projectId, kind }) : ofMember().get({ key: ownerId, kind });
}

export function heldFile(viewer: MemberViewer, kind: FileKind, id: string): StoredFile | undefined {
  const file = findFile(id);
  return file?.ownerId === viewer.member.id && file.kind === kind && file.state !== "current" ? file : undefined;
}

/** Replaces what the slot holds. */
export function fillSlot(viewer: MemberViewer, slot: Slot, heldId: string, field: string): void {
  if (findFileInSlot(slot)?.id === heldId) return;
  withinQuota(slot.ownerId, field, () => {
    emptySlot(slot);
    claimFile(viewer, slot, heldId, field);
  });
}

/** Puts a held upload to use. For use inside a transaction. */
export function claimFile(
  viewer: MemberViewer,
  { kind, ownerId, projectId }: Slot,
  heldId: string,
  field: string,
): void {
  assertStillAuthorized(viewer);
  if (!heldFile(viewer, kind, heldId)) throw new Refusal("That upload has expired. Choose the file again.", { field });
  db().update(files).set({ state: "current", ownerId, projectId }).where(eq(files.id, heldId)).run();
}

export function emptySlot(slot: Slot): void {
  const current = findFileInSlot(slot);
  if (current) db().delete(files).where(eq(files.id, current.id)).run();
}
