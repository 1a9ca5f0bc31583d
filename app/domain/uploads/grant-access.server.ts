import { LRUCache } from "lru-cache";
import { siteCache } from "~/platform/caches.server";
import { writeCount } from "~/platform/database.server";
import { findSessionById } from "../accounts/sessions.server";
import { findPackage, type Package } from "../courses/packages.server";
import { sampleFile } from "../courses/sample-files.server";
import { samplePackage } from "../courses/sample-packages.server";
import { type Grant, readGrant } from "../files/grants.server";
import { findFile, type StoredFile } from "../files/records.server";
import { credentialsForReason, mayDownload, maySeeAll, maySeeCard, type Permission } from "../projects/access.server";
import { findProject } from "../projects/records.server";
import { reviewCredentials } from "../reviews/records.server";
import { shareCredentials } from "../sharing/records.server";

export interface OpenCourse {
  token: string;
  grant: Grant;
  course: Package;
}

export interface OpenFile {
  token: string;
  grant: Grant;
  file: StoredFile;
}

export interface OpenExport {
  token: string;
  grant: Grant;
  memberId: string;
}

export type OpenGrant = OpenCourse | OpenFile | OpenExport;

/**
 * A result is reused only until this process next writes to the database, so a change closes a grant at once.
 * The short life covers the rest: expiry, and writes by the `coursefolio` command.
 */
const CACHE_TTL = 1000;
const checked = siteCache(() => new LRUCache<string, { asOf: number; open: OpenGrant }>({ max: 5000, ttl: CACHE_TTL }));

/** What a grant gives access to, for as long as its reason holds. */
export function openGrant(token: string): OpenGrant | undefined {
  const asOf = writeCount();
  const known = checked().get(token);
  if (known?.asOf === asOf) return known.open;

  const grant = readGrant(token);
  const open =
    grant &&
    { file: openFile, export: openExport, play: openCourse, download: openCourse }[grant.purpose](token, grant);
  if (open && !expiresSoon(grant)) checked().set(token, { asOf, open });
  return open;
}

function expiresSoon({ reason }: Grant): boolean {
  const expiresAt = reason.kind === "share" && shareCredentials(reason.proof).shareLink?.expiresAt;
  return Boolean(expiresAt && expiresAt.getTime() < Date.now() + 2 * CACHE_TTL);
}

function openExport(token: string, grant: Grant): OpenExport | undefined {
  return isSessionOf(grant.subjectId, grant) ? { token, grant, memberId: grant.subjectId } : undefined;
}

function isSessionOf(memberId: string, { reason }: Grant): boolean {
  return reason.kind === "session" && findSessionById(reason.proof)?.member.id === memberId;
}

function openCourse(token: string, grant: Grant): OpenCourse | undefined {
  const sample = grant.purpose === "play" && samplePackage(grant.subjectId);
  if (sample) return { token, grant, course: sample };
  const course = findPackage(grant.subjectId);
  if (course?.state === "held") return isSessionOf(course.ownerId, grant) ? { token, grant, course } : undefined;
  const permits = grant.purpose === "download" ? mayDownload : maySeeAll;
  return course?.state === "current" && isGrantValid(grant, course.projectId, permits)
    ? { token, grant, course }
    : undefined;
}

/** A file that belongs to no project is part of a profile, and profiles are public. A held one is for its owner's editor. */
function openFile(token: string, grant: Grant): OpenFile | undefined {
  const file = sampleFile(grant.subjectId) ?? findFile(grant.subjectId);
  if (file?.state === "held") return isSessionOf(file.ownerId, grant) ? { token, grant, file } : undefined;
  if (file?.state !== "current") return undefined;
  const permits = file.kind === "image" ? maySeeCard : maySeeAll;
  return !file.projectId || isGrantValid(grant, file.projectId, permits) ? { token, grant, file } : undefined;
}

function isGrantValid({ reason }: Grant, projectId: string | null, permits: Permission): boolean {
  const project = projectId ? findProject(projectId) : undefined;
  if (!project) return false;
  if (reason.kind === "review") return permits(reviewCredentials(reason.proof), project);
  return permits(
    reason.kind === "share" ? shareCredentials(reason.proof) : credentialsForReason(reason, project),
    project,
  );
}
