import { desc, eq, sql } from "drizzle-orm";
import { siteCache } from "~/platform/caches.server";
import { prepared, readTransaction } from "~/platform/database.server";
import { QueryCache } from "~/platform/query-cache.server";
import { labelCounts } from "~/platform/schema/search";
import { ANONYMOUS, type Viewer } from "../accounts/viewer";
import type { LabelKind } from "../labels/labels";
import { designerOf } from "../portfolios/profiles.server";
import type { Designer } from "../portfolios/views";
import { isSearchable } from "../projects/access.server";
import { findCardRow } from "../projects/records.server";
import type { ProjectCard } from "../projects/views";
import { cardOf } from "../projects/views.server";
import { type Matches, matchesFor } from "./matching.server";
import type { SearchQuery } from "./query";

export interface SearchResults extends Omit<Matches, "numbers" | "designerIds"> {
  projects: ProjectCard[];
  designers: Designer[];
}

const MAX_FILTER_OPTIONS = 16;

const queryCache = siteCache(() => new QueryCache(12_000));

export function searchWithFilters(
  viewer: Viewer,
  query: SearchQuery,
): { results: SearchResults; tags: string[]; tools: string[] } {
  return readTransaction(() => {
    const cache = queryCache().fresh();
    const { numbers, designerIds, ...totals } = cache.get(JSON.stringify(query), () => matchesFor(query));
    const projects = numbers.flatMap((number) => cardsFor(viewer, number, cache));
    const designers = designerIds.map((id) =>
      cache.get(`${viewer.origins.content} ${id}`, () => designerOf(viewer, id)),
    );
    const [tags = [], tools = []] = (["tag", "tool"] as const).map((kind) => cache.get(kind, () => labelsInUse(kind)));
    return { results: { ...totals, projects, designers }, tags, tools };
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

const mostUsed = prepared((database) =>
  database
    .select({ name: labelCounts.name })
    .from(labelCounts)
    .where(eq(labelCounts.kind, sql.placeholder("kind")))
    .orderBy(desc(labelCounts.uses))
    .limit(sql.placeholder("max"))
    .prepare(),
);

/** The labels on listed projects, commonest first. */
export function labelsInUse(kind: LabelKind, max = MAX_FILTER_OPTIONS): string[] {
  return mostUsed()
    .all({ kind, max })
    .map(({ name }) => name);
}
