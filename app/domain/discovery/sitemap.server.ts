import { and, count, eq, isNull, ne } from "drizzle-orm";
import { db } from "~/platform/database.server";
import { users } from "~/platform/schema/accounts";
import { projects } from "~/platform/schema/projects";
import { portfolioPath } from "../portfolios/views";
import { SEARCHABLE } from "../projects/access.server";
import { canonicalPath } from "../projects/views";

export interface MappedPage {
  path: string;
  updatedAt?: Date;
}

/** Of each kind. A sitemap may hold 50,000, but a smaller one is quicker to make. */
const MAX_URLS_PER_SITEMAP = 5000;
const OPEN_PROJECTS = and(SEARCHABLE, isNull(projects.passwordHash));
const NAMED_MEMBERS = and(eq(users.isOutOfSearch, false), ne(users.name, ""));

export function countSitemaps(): number {
  const totals = [
    db().select({ total: count() }).from(projects).where(OPEN_PROJECTS).get(),
    db().select({ total: count() }).from(users).where(NAMED_MEMBERS).get(),
  ];
  return Math.max(1, ...totals.map((row) => Math.ceil((row?.total ?? 0) / MAX_URLS_PER_SITEMAP)));
}

/** Numbered from 1. */
export function pagesInSitemap(number: number): MappedPage[] {
  // SQLite throws on an offset that is too large for it.
  const offset = Math.min((number - 1) * MAX_URLS_PER_SITEMAP, Number.MAX_SAFE_INTEGER);
  const members = db()
    .select({ username: users.username, updatedAt: users.updatedAt })
    .from(users)
    .where(NAMED_MEMBERS)
    .orderBy(users.id);
  const { id, slug, visibility, isHidden, updatedAt } = projects;
  const work = db()
    .select({ id, slug, visibility, isHidden, updatedAt, username: users.username })
    .from(projects)
    .innerJoin(users, eq(users.id, projects.ownerId))
    .where(OPEN_PROJECTS)
    .orderBy(projects.number);
  return [
    ...(number === 1 ? [{ path: "/" }] : []),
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
}
