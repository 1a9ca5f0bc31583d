import { and, asc, count, desc, eq, sql } from "drizzle-orm";
import { z } from "zod";
import { db, prepared } from "~/platform/database.server";
import { projects } from "~/platform/schema/projects";
import type { MemberViewer, Viewer } from "../accounts/viewer";
import { checkbox, oneOf } from "../fields";
import { alphabetical } from "../labels/sorting.server";
import { type Paged, paged, pageFields } from "../paging";
import { isListed, LISTED, SEARCHABLE } from "./access.server";
import { type CardRow, type Project, selectCardRows, selectProjects } from "./records.server";
import type { ProjectCard } from "./views";
import { workCardOf } from "./views.server";

const CARDS_PER_PAGE = 60;

const SORTS = {
  created_at: () => projects.number,
  year: () => projects.year,
  title: () => alphabetical(projects.title),
};

export const projectQuery = z.object({
  ...pageFields(20),
  user_id: z.string().optional(),
  year: z.coerce.number("year must be a number.").optional(),
  is_featured: checkbox("is_featured").optional(),
  sort_by: oneOf("sort_by", ["created_at", "year", "title"], "created_at"),
  sort_order: oneOf("sort_order", ["asc", "desc"], "desc"),
});

/** Listed projects. Members who ask for their own get their unlisted work and drafts too. */
export function listProjects(viewer: Viewer, query: z.output<typeof projectQuery>): Paged<Project> {
  const matching = and(
    !query.user_id ? SEARCHABLE : query.user_id === viewer.member?.id ? undefined : LISTED,
    query.user_id ? eq(projects.ownerId, query.user_id) : undefined,
    query.year === undefined ? undefined : eq(projects.year, query.year),
    query.is_featured === undefined ? undefined : eq(projects.isFeatured, query.is_featured),
  );
  const total = db().select({ total: count() }).from(projects).where(matching).get()?.total ?? 0;
  const direction = query.sort_order === "asc" ? asc : desc;
  return paged(query, total, (limit, offset) => {
    const order = [direction(SORTS[query.sort_by]()), direction(projects.number)];
    return selectProjects(db())
      .where(matching)
      .orderBy(...order)
      .limit(limit)
      .offset(offset)
      .all();
  });
}

const projectsByOwner = prepared((database) =>
  selectProjects(database)
    .where(eq(projects.ownerId, sql.placeholder("ownerId")))
    .orderBy(desc(projects.number))
    .prepare(),
);

/** Newest first. */
export function projectsOf(ownerId: string): Project[] {
  return projectsByOwner().all({ ownerId });
}

export function ownProjects(viewer: MemberViewer, page: number): Paged<ProjectCard> {
  return pageOfCards(viewer, projectsOf(viewer.member.id), page);
}

/** In the order that their owner chose: the lead, then those never placed, newest first, then the rest. */
export function arrangedProjects(ownerId: string): Project[] {
  return projectsByOwner().all({ ownerId }).sort(asArranged);
}

const cardRowsOf = prepared((database) =>
  selectCardRows(database)
    .where(eq(projects.ownerId, sql.placeholder("ownerId")))
    .orderBy(desc(projects.number))
    .prepare(),
);

export function listedRowsOf(ownerId: string): CardRow[] {
  return cardRowsOf().all({ ownerId }).filter(isListed).sort(asArranged);
}

const listedNumbers = prepared((database) =>
  database
    .select({ number: projects.number })
    .from(projects)
    .where(and(eq(projects.ownerId, sql.placeholder("ownerId")), LISTED))
    .orderBy(desc(projects.isLead), projects.position, desc(projects.number))
    .prepare(),
);

/** In the same order as their rows. */
export function listedNumbersOf(ownerId: string): number[] {
  return listedNumbers()
    .all({ ownerId })
    .map(({ number }) => number);
}

export function pageOfCards(viewer: Viewer, rows: CardRow[], page: number): Paged<ProjectCard> {
  return paged({ page, limit: CARDS_PER_PAGE }, rows.length, (limit, offset) =>
    rows.slice(offset, offset + limit).map((project) => workCardOf(viewer, project)),
  );
}

function asArranged(a: CardRow, b: CardRow): number {
  return Number(b.isLead) - Number(a.isLead) || a.position - b.position;
}
