import { readTransaction } from "~/platform/database.server";
import type { Viewer } from "../accounts/viewer";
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

/** A page past the end gives the last one, so the query that was answered is returned too. */
export function searchWithFilters(
  viewer: Viewer,
  asked: SearchQuery,
): { query: SearchQuery; results: SearchResults; options: Record<ListName, FilterOptions> } {
  return readTransaction(() => {
    const first = matchesFor(asked);
    const query = { ...asked, page: nearestPage(asked.page, first.total, PAGE_SIZE) };
    const { numbers, designerIds, ...totals } = query.page === asked.page ? first : matchesFor(query);
    const projects = numbers
      .map(findCardRow)
      .flatMap((project) => (project && isSearchable(project) ? [cardOf(viewer, project)] : []));
    const designers = designerIds.map((id) => designerOf(viewer, id));
    return { query, results: { ...totals, projects, designers }, options: filterOptions(query) };
  });
}
