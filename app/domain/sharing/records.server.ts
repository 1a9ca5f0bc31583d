import { eq, sql } from "drizzle-orm";
import { prepared } from "~/platform/database.server";
import { sharedProjects, shareLinks } from "~/platform/schema/sharing";
import { idInToken, tokenFor } from "~/platform/secret.server";
import { ANONYMOUS, type Credentials } from "../accounts/viewer";
import type { LinkState } from "./views";

export type ShareLink = typeof shareLinks.$inferSelect;

const id = sql.placeholder("id");
const byId = prepared((database) => database.select().from(shareLinks).where(eq(shareLinks.id, id)).prepare());
const ofLink = prepared((database) =>
  database
    .select()
    .from(sharedProjects)
    .where(eq(sharedProjects.linkId, id))
    .orderBy(sharedProjects.position)
    .prepare(),
);

export function findShareLink(linkId: string): ShareLink | undefined {
  return byId().get({ id: linkId });
}

export function entriesOf(linkId: string): (typeof sharedProjects.$inferSelect)[] {
  return ofLink().all({ id: linkId });
}

export function projectIdsOf(linkId: string): string[] {
  return entriesOf(linkId).map(({ projectId }) => projectId);
}

export function stateOf({ revokedAt, expiresAt }: ShareLink): LinkState {
  return revokedAt ? "revoked" : expiresAt && expiresAt <= new Date() ? "expired" : "open";
}

/** A link that has closed still marks its holder as having come by a link, one that opens nothing. */
export function shareCredentials(linkId: string): Credentials {
  const link = findShareLink(linkId);
  return {
    ...ANONYMOUS,
    shareLink: {
      id: linkId,
      projectIds: link && stateOf(link) === "open" ? projectIdsOf(linkId) : [],
      expiresAt: link?.expiresAt ?? null,
    },
  };
}

export function sharePath(linkId: string): string {
  return `/s/${tokenFor("share link", linkId)}`;
}

export function findShareLinkByToken(token: string): ShareLink | undefined {
  return findShareLink(idInToken("share link", token) ?? "");
}
