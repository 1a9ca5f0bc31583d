import { prepared } from "~/platform/database.server";
import { EVERY_PROJECT, exactTitleFacet, FEATURED, labelFacet, yearFacet } from "../search-index/facets.server";
import { IN_HEADING, matchingAll } from "../search-index/words";
import { PAGE_SIZE, type SearchQuery } from "./query";

/** What the index says of one page of a search. It is the same for every viewer. */
export interface Matches {
  numbers: number[];
  designerIds: string[];
  total: number;
  /** Counting stopped at `total`, and there are more. */
  totalIsFloor: boolean;
  hasNextPage: boolean;
}

const MAX_COUNTED = 1000;
const MAX_DESIGNERS = 6;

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
         where designer_search match ? order by designer_search.rowid desc limit ${MAX_DESIGNERS}`,
      )
      .pluck(),
  };
});

export function matchesFor(query: SearchQuery): Matches {
  const words = matchingAll(query.q);
  if (query.q && !words) return { numbers: [], designerIds: [], total: 0, totalIsFloor: false, hasNextPage: false };

  const matching = [words, ...filtersOf(query)].filter(Boolean).join(" AND ") || anyFacet([EVERY_PROJECT]);
  const offset = (query.page - 1) * PAGE_SIZE;
  const maxCounted = Math.max(MAX_COUNTED, offset + PAGE_SIZE);
  const read = (size: number): number[] => pageOf(tiersOf(query, matching, words), offset, size);
  // Reaching a deep page passes every earlier match, which counts them too.
  const deep = maxCounted > MAX_COUNTED ? read(PAGE_SIZE + 1) : undefined;
  const counted = deep?.length ? offset + deep.length : (statements().count.get(matching, maxCounted + 1) ?? 0);
  return {
    numbers: deep?.slice(0, PAGE_SIZE) ?? (offset < counted ? read(PAGE_SIZE) : []),
    designerIds: words && query.page === 1 ? matchingDesigners(query.q) : [],
    total: Math.min(counted, maxCounted),
    totalIsFloor: counted > maxCounted,
    hasNextPage: counted > offset + PAGE_SIZE,
  };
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
  return `(${facets.join(" OR ")})`;
}

/**
 * Results come in tiers, each newest first: the exact title, then every word in the title, then the rest.
 * Unlike a score, that needs no visit to every match, so a common word costs no more than a rare one.
 */
function tiersOf(query: SearchQuery, matching: string, words: string): string[] {
  const { q, filter } = query;
  const inTitle = matchingAll(q, IN_HEADING);
  const marks = filter === "recent" ? [] : words ? [anyFacet([exactTitleFacet(q)]), inTitle] : [anyFacet([FEATURED])];
  // Most searches have no exact title, and finding that out is cheaper than ruling one out of every later tier.
  const firsts = marks.filter((mark, index) => index > 0 || statements().count.get(mark, 1));
  return [...firsts, ""].map((mark, index) => {
    const earlier = firsts.slice(0, index).map((other) => ` NOT (${other})`);
    // Words that are in the title are among the project's words, so they need not be asked for twice.
    const needed = [...(mark && mark === inTitle ? filtersOf(query) : [matching]), mark].filter(Boolean);
    return `(${needed.join(" AND ")})${earlier.join("")}`;
  });
}

function pageOf(tiers: string[], offset: number, size: number): number[] {
  const numbers: number[] = [];
  let toSkip = offset;
  for (const tier of tiers) {
    if (numbers.length === size) break;
    const found = statements().newest.all(tier, size - numbers.length, toSkip);
    numbers.push(...found);
    toSkip = found.length > 0 || toSkip === 0 ? 0 : toSkip - (statements().count.get(tier, toSkip) ?? 0);
  }
  return numbers;
}

function matchingDesigners(q: string): string[] {
  const named = statements().designers.all(matchingAll(q, IN_HEADING));
  const ids = named.length < MAX_DESIGNERS ? [...named, ...statements().designers.all(matchingAll(q))] : named;
  return [...new Set(ids)].slice(0, MAX_DESIGNERS);
}
