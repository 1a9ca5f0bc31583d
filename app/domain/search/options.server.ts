import { desc, eq, sql } from "drizzle-orm";
import { prepared } from "~/platform/database.server";
import { labelCounts } from "~/platform/schema/search";
import { foldText } from "../labels/folding";
import type { LabelKind } from "../labels/labels";
import { yearsIndexedOutside } from "../search-index/facets.server";
import { type FilterOptions, type ListName, type SearchQuery, SHOWN_AT_FIRST } from "./query";

const FIRST_YEAR = 2010;
const MAX_AT_FIRST = 16;
const MAX_IN_FULL = 500;

export function filterOptions({ all }: SearchQuery): Record<ListName, FilterOptions> {
  return {
    tags: labelOptions("tag", all.includes("tags")),
    tools: labelOptions("tool", all.includes("tools")),
    years: yearOptions(new Date().getFullYear()),
  };
}

/** The commonest lead. A full list is too long to scan unless the rest are in alphabetical order. */
function labelOptions(kind: LabelKind, inFull: boolean): FilterOptions {
  const max = inFull ? MAX_IN_FULL : MAX_AT_FIRST;
  const names = labelsInUse(kind, max + 1);
  const rest = names.slice(SHOWN_AT_FIRST, max);
  if (inFull) rest.sort((a, b) => (foldText(a) < foldText(b) ? -1 : 1));
  return { values: [...names.slice(0, SHOWN_AT_FIRST), ...rest], hasMore: names.length > max };
}

/** Years to come go last, so that a few mistyped ones cannot push this year out of sight. */
function yearOptions(thisYear: number): FilterOptions {
  const fixed = Array.from({ length: thisYear - FIRST_YEAR + 1 }, (_, back) => thisYear - back);
  const { earlier, later } = yearsIndexedOutside(FIRST_YEAR, thisYear);
  const others = [...earlier.reverse(), ...later];
  return { values: [...fixed, ...others].map(String), hasMore: false };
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
export function labelsInUse(kind: LabelKind, max: number): string[] {
  return mostUsed()
    .all({ kind, max })
    .map(({ name }) => name);
}
