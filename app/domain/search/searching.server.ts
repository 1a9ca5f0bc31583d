import { desc, eq, sql } from "drizzle-orm";
import { prepared } from "~/platform/database.server";
import { labelCounts } from "~/platform/schema/search";
import type { Viewer } from "../accounts/viewer";
import type { LabelKind } from "../labels/labels";
import { designerOf } from "../portfolios/profiles.server";
import type { Designer } from "../portfolios/views";
import { isSearchable } from "../projects/access.server";
import { projectNumbered } from "../projects/records.server";
import type { ProjectCard } from "../projects/views";
import { cardOf } from "../projects/views.server";
import { EVERY_PROJECT, exactTitleFacet, FEATURED, labelFacet, yearFacet } from "./facets.server";
import { PAGE_SIZE, type SearchQuery } from "./query";
import { matchingAll } from "./words";

export interface SearchResults {
  projects: ProjectCard[];
  designers: Designer[];
  total: number;
  /** Counting stopped at `total`, and there are more. */
  totalIsFloor: boolean;
  hasNextPage: boolean;
}

const MOST_COUNTED = 1000;
const MOST_DESIGNERS = 6;
const MOST_FILTER_OPTIONS = 40;

const statements = prepared(({ $client }) => {
  const numbers = (query: string) => $client.prepare<unknown[], number>(query).pluck();
  return {
    newest: numbers(
      "select rowid from project_search where project_search match ? order by rowid desc limit ? offset ?",
    ),
    count: numbers("select count(*) from (select 1 from project_search where project_search match ? limit ?)"),
    designers: $client
      .prepare<unknown[], string>(
        `select user_id from designer_search join designer_numbers on number = designer_search.rowid
         where designer_search match ? order by designer_search.rowid desc limit ${MOST_DESIGNERS}`,
      )
      .pluck(),
  };
});

export function search(viewer: Viewer, query: SearchQuery): SearchResults {
  const words = matchingAll(query.q);
  if (query.q && !words) return { projects: [], designers: [], total: 0, totalIsFloor: false, hasNextPage: false };

  const matching =
    [words && `{title about}: (${words})`, ...filtersOf(query)].filter(Boolean).join(" AND ") ||
    anyFacet([EVERY_PROJECT]);
  const offset = (query.page - 1) * PAGE_SIZE;
  const mostCounted = Math.max(MOST_COUNTED, offset + PAGE_SIZE);
  const counted = statements().count.get(matching, mostCounted + 1) ?? 0;
  const numbers = offset < counted ? pageOf(tiersOf(query, matching, words), offset) : [];

  return {
    projects: numbers
      .flatMap((number) => projectNumbered(number) ?? [])
      .filter(isSearchable)
      .map((project) => cardOf(viewer, project)),
    designers: words && query.page === 1 ? matchingDesigners(viewer, words) : [],
    total: Math.min(counted, mostCounted),
    totalIsFloor: counted > mostCounted,
    hasNextPage: counted > offset + PAGE_SIZE,
  };
}

const mostUsed = prepared((database) =>
  database
    .select({ name: labelCounts.name })
    .from(labelCounts)
    .where(eq(labelCounts.kind, sql.placeholder("kind")))
    .orderBy(desc(labelCounts.uses))
    .limit(sql.placeholder("most"))
    .prepare(),
);

/** The labels on listed projects, commonest first. */
export function labelsInUse(kind: LabelKind, most = MOST_FILTER_OPTIONS): string[] {
  return mostUsed()
    .all({ kind, most })
    .map(({ name }) => name);
}

/** Any of the chosen values within one filter, and every filter together. */
function filtersOf({ filter, tags, tools, years }: SearchQuery): string[] {
  const groups = [
    filter === "featured" ? [FEATURED] : [],
    tags.map((name) => labelFacet("tag", name)),
    tools.map((name) => labelFacet("tool", name)),
    years.map((year) => yearFacet(Number(year))),
  ];
  return groups.filter((facets) => facets.length > 0).map(anyFacet);
}

function anyFacet(facets: string[]): string {
  return `facets: (${facets.join(" OR ")})`;
}

/**
 * Results come in tiers, each newest first: the exact title, then every word in the title, then the rest.
 * Unlike a score, that needs no visit to every match, so a common word costs no more than a rare one.
 */
function tiersOf({ q, filter }: SearchQuery, matching: string, words: string): string[] {
  const firsts =
    filter === "recent" ? [] : words ? [anyFacet([exactTitleFacet(q)]), `title: (${words})`] : [anyFacet([FEATURED])];
  return [...firsts, ""].map((mark, index) => {
    const earlier = firsts.slice(0, index).map((other) => ` NOT (${other})`);
    return `(${matching}${mark && ` AND ${mark}`})${earlier.join("")}`;
  });
}

function pageOf(tiers: string[], offset: number): number[] {
  const numbers: number[] = [];
  let toSkip = offset;
  for (const tier of tiers) {
    if (numbers.length === PAGE_SIZE) break;
    const found = statements().newest.all(tier, PAGE_SIZE - numbers.length, toSkip);
    numbers.push(...found);
    toSkip = found.length > 0 || toSkip === 0 ? 0 : toSkip - (statements().count.get(tier, toSkip) ?? 0);
  }
  return numbers;
}

function matchingDesigners(viewer: Viewer, words: string): Designer[] {
  const ids = new Set([`name: (${words})`, words].flatMap((expression) => statements().designers.all(expression)));
  return [...ids].slice(0, MOST_DESIGNERS).flatMap((id) => designerOf(viewer, id) ?? []);
}
