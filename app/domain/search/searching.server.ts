import { siteCache } from "~/platform/caches.server";
import { readTransaction } from "~/platform/database.server";
import { QueryCache } from "~/platform/query-cache.server";
import { ANONYMOUS, type Viewer } from "../accounts/viewer";
import { nearestPage } from "../paging";
import { designerOf } from "../portfolios/profiles.server";
import type { Designer } from "../portfolios/views";
import { isSearchable } from "../projects/access.server";
import { findCardRow } from "../projects/records.server";
import type { ProjectCard } from "../projects/views";
import { cardOf } from "../projects/views.server";
import { type Matches, matchesFor } from "./matching.server";
import { filterOptions } from "./options.server";
import { type FilterOptions, type ListName, PAGE_SIZE, type SearchQuery } from "./query";

export interface SearchResults extends Omit<Matches, "numbers" | "designerIds"> {
  projects: ProjectCard[];
  designers: Designer[];
}

const queryCache = siteCache(() => new QueryCache(12_000));

/** A page past the end gives the last one, so the query that was answered is returned too. */
export function searchWithFilters(
  viewer: Viewer,
  asked: SearchQuery,
): { query: SearchQuery; results: SearchResults; options: Record<ListName, FilterOptions> } {
  return readTransaction(() => {
    const cache = queryCache().fresh();
    const matches = (query: SearchQuery): Matches => cache.get(JSON.stringify(query), () => matchesFor(query));
    const first = matches(asked);
    const query = { ...asked, page: nearestPage(asked.page, first.total, PAGE_SIZE) };
    const { numbers, designerIds, ...totals } = query.page === asked.page ? first : matches(query);
    const projects = numbers.flatMap((number) => cardsFor(viewer, number, cache));
    const designers = designerIds.map((id) =>
      cache.get(`${viewer.origins.content} ${id}`, () => designerOf(viewer, id)),
    );
    return { query, results: { ...totals, projects, designers }, options: filterOptions(query, cache) };
  });
}

/** One card or none. Only a protected project's differs from what a stranger sees, so the others' are shared. */
function cardsFor(viewer: Viewer, number: number, cache: QueryCache): ProjectCard[] {
  const read = (who: Viewer): ProjectCard[] => {
    const project = findCardRow(number);
    return project && isSearchable(project) ? [cardOf(who, project)] : [];
  };
  const shared = cache.get(`${viewer.origins.content} #${number}`, () =>
    read({ ...ANONYMOUS, origins: viewer.origins }),
  );
  return shared[0]?.isProtected ? read(viewer) : shared;
}
