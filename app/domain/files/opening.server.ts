import { LRUCache } from "lru-cache";
import { writeCount } from "~/platform/database.server";
import { findPackage, type Package } from "../courses/packages.server";
import { credentialsBehind, sightOf } from "../projects/access.server";
import { findProject } from "../projects/records.server";
import { type Grant, readGrant } from "./grants.server";

export interface OpenGrant {
  token: string;
  grant: Grant;
  course: Package;
}

/**
 * An answer is reused only until this process next writes to the database, so a change closes a grant at once.
 * The short life covers the rest: expiry, and writes by the `coursefolio` command.
 */
const answers = new LRUCache<string, { asOf: number; open: OpenGrant }>({ max: 5000, ttl: 1000 });

/** What a grant gives access to, for as long as its reason holds. */
export function openGrant(token: string): OpenGrant | undefined {
  const asOf = writeCount();
  const known = answers.get(token);
  if (known?.asOf === asOf) return known.open;

  const open = check(token);
  if (open) answers.set(token, { asOf, open });
  return open;
}

function check(token: string): OpenGrant | undefined {
  const grant = readGrant(token);
  const course = grant && findPackage(grant.subjectId);
  const project = course?.state === "current" && course.projectId ? findProject(course.projectId) : undefined;
  if (!grant || !course || !project) return undefined;
  return sightOf(credentialsBehind(grant.reason, project), project) === "all" ? { token, grant, course } : undefined;
}
