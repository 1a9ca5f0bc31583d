import { and, count, eq, isNotNull, isNull, ne, notInArray, type SQL } from "drizzle-orm";
import type { AnySQLiteColumn } from "drizzle-orm/sqlite-core";
import { db } from "~/platform/database.server";
import { users } from "~/platform/schema/accounts";
import { domains } from "~/platform/schema/domains";
import { projects } from "~/platform/schema/projects";
import type { Viewer } from "../accounts/viewer";
import { pathOnDomain } from "../own-domains/views";
import { portfolioPath } from "../portfolios/views";
import { SEARCHABLE } from "../projects/access.server";
import { canonicalPath } from "../projects/views";

export interface MappedPage {
  path: string;
  updatedAt?: Date;
}

/** Of each kind. A sitemap may hold 50,000, but a smaller one is quicker to make. */
const MAX_URLS_PER_SITEMAP = 5000;

/** A sitemap may list only its own host's pages, so a member with a domain is in that domain's and not in the site's. */
function belongsHere({ domain }: Viewer, memberId: AnySQLiteColumn): SQL {
  if (domain) return eq(memberId, domain.ownerId);
  return notInArray(memberId, db().select({ id: domains.userId }).from(domains).where(isNotNull(domains.proof)));
}

const openProjects = (viewer: Viewer): SQL | undefined =>
  and(SEARCHABLE, isNull(projects.passwordHash), belongsHere(viewer, projects.ownerId));

const namedMembers = (viewer: Viewer): SQL | undefined =>
  and(eq(users.isOutOfSearch, false), viewer.domain ? undefined : ne(users.name, ""), belongsHere(viewer, users.id));

export function countSitemaps(viewer: Viewer): number {
  const totals = [
    db().select({ total: count() }).from(projects).where(openProjects(viewer)).get(),
    db().select({ total: count() }).from(users).where(namedMembers(viewer)).get(),
  ];
  return Math.max(1, ...totals.map((row) => Math.ceil((row?.total ?? 0) / MAX_URLS_PER_SITEMAP)));
}

/** Numbered from 1. */
export function pagesInSitemap(viewer: Viewer, number: number): MappedPage[] {
  // SQLite throws on an offset that is too large for it.
  const offset = Math.min((number - 1) * MAX_URLS_PER_SITEMAP, Number.MAX_SAFE_INTEGER);
  const members = db()
    .select({ username: users.username, updatedAt: users.updatedAt })
    .from(users)
    .where(namedMembers(viewer))
    .orderBy(users.id);
  const { id, slug, visibility, isHidden, updatedAt } = projects;
  const work = db()
    .select({ id, slug, visibility, isHidden, updatedAt, username: users.username })
    .from(projects)
    .innerJoin(users, eq(users.id, projects.ownerId))
    .where(openProjects(viewer))
    .orderBy(projects.number);
  const pages = [
    ...members
      .limit(MAX_URLS_PER_SITEMAP)
      .offset(offset)
      .all()
      .map((member) => ({ path: portfolioPath(member), updatedAt: member.updatedAt })),
    ...work
      .limit(MAX_URLS_PER_SITEMAP)
      .offset(offset)
      .all()
      .map((project) => ({ path: canonicalPath(project, project.username), updatedAt: project.updatedAt })),
  ];
  if (viewer.domain) return pages.map((page) => ({ ...page, path: pathOnDomain(page.path) }));
  return number === 1 ? [{ path: "/" }, ...pages] : pages;
}
