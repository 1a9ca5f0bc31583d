import { isDeepStrictEqual } from "node:util";
import { and, count, eq, isNull } from "drizzle-orm";
import { db, transaction } from "~/platform/database.server";
import { formatCount, quoted } from "~/platform/format";
import { newId } from "~/platform/ids.server";
import { Refusal } from "~/platform/refusal";
import { usingReserve } from "~/platform/reserve.server";
import { sharedProjects, shareLinks } from "~/platform/schema/sharing";
import type { MemberViewer } from "../accounts/viewer";
import { dayOf } from "../deadlines";
import { findProject } from "../projects/records.server";
import { isWithheld } from "../projects/visibility";
import type { SavedForm } from "../revisions.server";
import type { LinkChanges } from "./forms";
import { entriesOf, findShareLink, projectIdsOf, type ShareLink } from "./records.server";

const MAX_LINKS = 1000;

export function createShareLink(viewer: MemberViewer, changes: LinkChanges): string {
  return transaction(() => {
    const [id, ownerId] = [newId(), viewer.member.id];
    const made =
      db().select({ total: count() }).from(shareLinks).where(eq(shareLinks.ownerId, ownerId)).get()?.total ?? 0;
    if (made >= MAX_LINKS)
      throw new Refusal(`You have ${formatCount(MAX_LINKS)} share links, which is the limit. Delete a closed one.`);
    db()
      .insert(shareLinks)
      .values({ id, ownerId, ...columnsFor(changes) })
      .run();
    chooseProjects(viewer, id, changes.project_ids);
    return id;
  });
}

/** The address stays the same. A later expiry opens an expired link again, but nothing opens a revoked one. */
export function updateShareLink(viewer: MemberViewer, id: string, changes: LinkChanges): void {
  transaction(() => {
    if (ownLink(viewer, id).revokedAt)
      throw new Refusal("This link has been revoked, so it cannot be changed. Make a new one.", { status: 409 });
    db().update(shareLinks).set(columnsFor(changes)).where(eq(shareLinks.id, id)).run();
    chooseProjects(viewer, id, changes.project_ids);
  });
}

/** Its counts are kept. */
export function revokeShareLink(viewer: MemberViewer, id: string): void {
  usingReserve(() => {
    const open = and(eq(shareLinks.id, ownLink(viewer, id).id), isNull(shareLinks.revokedAt));
    db().update(shareLinks).set({ revokedAt: new Date() }).where(open).run();
  });
}

export function deleteShareLink(viewer: MemberViewer, id: string): void {
  usingReserve(() =>
    db()
      .delete(shareLinks)
      .where(eq(shareLinks.id, ownLink(viewer, id).id))
      .run(),
  );
}

export function ownLink(viewer: MemberViewer, id: string): ShareLink {
  const link = findShareLink(id);
  if (link?.ownerId !== viewer.member.id) throw new Refusal("Share Link Not Found", { status: 404 });
  return link;
}

export function savedLink({ id, label, note, expiresAt }: ShareLink): SavedForm {
  return { id, values: { label, note, project_ids: projectIdsOf(id), expires_at: dayOf(expiresAt) } };
}

function columnsFor({ label, note, expires_at: expiresAt }: LinkChanges) {
  return { label, note, expiresAt };
}

/** A project that stays keeps its alias, so the reader's bookmark still opens. It may stay while it is a draft. */
function chooseProjects(viewer: MemberViewer, linkId: string, projectIds: string[]): void {
  if (isDeepStrictEqual(projectIds, projectIdsOf(linkId))) return;
  const aliases = new Map(entriesOf(linkId).map(({ projectId, alias }) => [projectId, alias]));
  db().delete(sharedProjects).where(eq(sharedProjects.linkId, linkId)).run();
  for (const [position, projectId] of projectIds.entries()) {
    const project = findProject(projectId);
    if (project?.ownerId !== viewer.member.id)
      throw new Refusal("A link can hold only your own projects, and one of these has been deleted or is not yours.", {
        field: "project_ids",
      });
    if (isWithheld(project) && !aliases.has(projectId)) {
      const cause = project.isHidden ? "has been hidden by an admin" : "is a draft. Make it unlisted or public first";
      throw new Refusal(`${quoted(project.title)} ${cause}.`, { field: "project_ids" });
    }
    db()
      .insert(sharedProjects)
      .values({ alias: aliases.get(projectId) ?? newId(), linkId, projectId, position })
      .run();
  }
}
