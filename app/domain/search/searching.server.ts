import { desc, eq, sql } from "drizzle-orm";
import { prepared, reading } from "~/platform/database.server";
import { type Recall, untilNextWrite } from "~/platform/recall.server";
import { labelCounts } from "~/platform/schema/search";
import { NOBODY, type Viewer } from "../accounts/viewer";
import type { LabelKind } from "../labels/labels";
import { designerOf } from "../portfolios/profiles.server";
import type { Designer } from "../portfolios/views";
import { isSearchable } from "../projects/access.server";
import { cardRowNumbered } from "../projects/records.server";
import type { ProjectCard } from "../projects/views";
import { cardOf } from "../projects/views.server";
import { type Matches, matchesFor } from "./matching.server";
import type { SearchQuery } from "./query";

export interface SearchResults extends Omit<Matches, "numbers" | "designerIds"> {
  projects: ProjectCard[];
  designers: Designer[];
}

const MOST_FILTER_OPTIONS = 16;

const remembered = untilNextWrite(12_000);

export function searchWithFilters(
  viewer: Viewer,
  query: SearchQuery,
): { results: SearchResults; tags: string[]; tools: string[] } {
  return reading(() => {
    const recall = remembered();
    const { numbers, designerIds, ...totals } = recall(JSON.stringify(query), () => matchesFor(query));
    const projects = numbers.flatMap((number) => cardsFor(viewer, number, recall));
    const designers = designerIds.map((id) => recall(`${viewer.origins.content} ${id}`, () => designerOf(viewer, id)));
    const [tags = [], tools = []] = (["tag", "tool"] as const).map((kind) => recall(kind, () => labelsInUse(kind)));
    return { results: { ...totals, projects, designers }, tags, tools };
  });
}

/** One card or none. Only a protected project's differs from what a stranger sees, so the others' are shared. */
function cardsFor(viewer: Viewer, number: number, recall: Recall): ProjectCard[] {
  const read = (who: Viewer): ProjectCard[] => {
    const project = cardRowNumbered(number);
    return project && isSearchable(project) ? [cardOf(who, project)] : [];
  };
  const shared = recall(`${viewer.origins.content} #${number}`, () => read({ ...NOBODY, origins: viewer.origins }));
  return shared[0]?.isProtected ? read(viewer) : shared;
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
