import { and, eq, sql } from "drizzle-orm";
import { Refusal } from "~/platform/refusal";
import { projects } from "~/platform/schema/projects";
import { sign } from "~/platform/secret.server";
import { findSessionById } from "../accounts/sessions.server";
import { ANONYMOUS, type Credentials, isAdmin, isOnThisHost } from "../accounts/viewer";
import { PUBLIC, type Reason } from "../files/grants.server";
import { type CardRow, findProject, type Project } from "./records.server";
import { isWithheld } from "./visibility";

export type AccessLevel = "nothing" | "card" | "all";

/** The one place that decides who may see a project. Pages, lists, the API and grants all ask here. */
export function accessLevel(credentials: Credentials, project: CardRow): AccessLevel {
  if (!isOnThisHost(credentials, project.ownerId)) return "nothing";
  if (mayManage(credentials, project)) return "all";
  if (credentials.reviewLink)
    return credentials.reviewLink.projectId === project.id && !project.isHidden ? "all" : "nothing";
  if (isWithheld(project)) return "nothing";
  if (credentials.shareLink) return credentials.shareLink.projectIds.includes(project.id) ? "all" : "nothing";
  if (!project.passwordHash) return "all";
  if (credentials.member && project.membersSkipPassword) return "all";
  return credentials.unlocked[project.id] === passwordStamp(project) ? "all" : "card";
}

/** What can be asked of a project. A grant is issued for one of these, and checked against it again on each use. */
export type Permission = (credentials: Credentials, project: CardRow) => boolean;

export const maySeeCard: Permission = (credentials, project) => accessLevel(credentials, project) !== "nothing";

export const maySeeAll: Permission = (credentials, project) => accessLevel(credentials, project) === "all";

export const mayDownload: Permission = (credentials, project) =>
  mayManage(credentials, project) || (project.allowDownload && maySeeAll(credentials, project));

/** Whether it appears in its owner's portfolio. `LISTED` says the same in SQL. */
export function isListed(project: CardRow): boolean {
  return project.visibility === "public" && !project.isHidden;
}

export const LISTED = and(eq(projects.visibility, "public"), eq(projects.isHidden, false));

/** Whether it also appears in search and the site's other lists. `SEARCHABLE` says the same in SQL. */
export function isSearchable(project: CardRow): boolean {
  return isListed(project) && !project.isOutOfSearch;
}

export const SEARCHABLE = and(
  LISTED,
  sql`${projects.ownerId} not in (select id from users where is_out_of_search = 1)`,
);

export function mayManage(credentials: Credentials, project: CardRow): boolean {
  return credentials.member?.id === project.ownerId || isAdmin(credentials);
}

/** Changes whenever the password does, and tells nothing about it. */
export function passwordStamp(project: CardRow): string {
  return sign("project password", `${project.id} ${project.passwordHash}`).slice(0, 10);
}

/** People copy content URLs, so each carries the least that will do. */
export function weakestReason(viewer: Credentials, project: CardRow, permits: Permission): Reason | undefined {
  // Revoking a link must close every file that was reached through it, so no weaker reason will do.
  if (viewer.shareLink) return permits(viewer, project) ? { kind: "share", proof: viewer.shareLink.id } : undefined;
  if (viewer.reviewLink) return permits(viewer, project) ? { kind: "review", proof: viewer.reviewLink.id } : undefined;
  const stamp = viewer.unlocked[project.id];
  const reasons: Reason[] = [PUBLIC];
  if (stamp) reasons.push({ kind: "password", proof: stamp });
  if (viewer.sessionId) reasons.push({ kind: "session", proof: viewer.sessionId });
  return reasons.find((reason) => permits(credentialsForReason(reason, project), project));
}

/** Who a grant's reason stands for now. A share or review link's is resolved in the tier above. */
export function credentialsForReason({ kind, proof }: Reason, project: CardRow): Credentials {
  if (kind === "password") return { ...ANONYMOUS, unlocked: { [project.id]: proof } };
  if (kind === "session") return { ...ANONYMOUS, ...findSessionById(proof) };
  return ANONYMOUS;
}

export function visibleProject(viewer: Credentials, id: string): Project {
  const project = findProject(id);
  if (!project || accessLevel(viewer, project) === "nothing") throw new Refusal("Project Not Found", { status: 404 });
  return project;
}

export function managedProject(viewer: Credentials, id: string): Project {
  const project = visibleProject(viewer, id);
  if (!mayManage(viewer, project))
    throw new Refusal("Access Denied.", { advice: "Only its owner can change this project.", status: 403 });
  return project;
}
