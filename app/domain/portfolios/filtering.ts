import { PIECES } from "../projects/pieces";
import { PROJECT_KINDS } from "../projects/process";
import type { ProjectCard } from "../projects/views";

export const FILTER_NAMES = ["kind", "tool", "tag"] as const;

export type FilterName = (typeof FILTER_NAMES)[number];

/** A visitor narrows a portfolio by any of these. */
export type Filter = Partial<Record<FilterName, string>>;

/** What a project can be found by. A locked one has only its tags. */
export type Facets = Record<FilterName, string[]>;

export interface Filtering {
  chosen: Filter;
  /** Of all the projects, before the filter. */
  total: number;
  /** The commonest first. */
  kinds: string[];
  tools: string[];
}

export const KIND_NAMES: Record<string, string | undefined> = { ...PIECES, ...PROJECT_KINDS };

const MAX_TOOLS = 10;

export function filterIn(query: URLSearchParams): Filter {
  const given = FILTER_NAMES.map((name) => [name, query.get(name)?.trim().slice(0, 100)]);
  return Object.fromEntries(given.filter(([, value]) => value));
}

export function facetsOf({
  tags,
  work,
}: Pick<ProjectCard, "tags"> & { work?: { piece: string; kind: string; tools: string[] } }): Facets {
  return { kind: work ? [work.piece, work.kind].filter(Boolean) : [], tool: work?.tools ?? [], tag: tags };
}

export function filterWork<Item>(
  items: Item[],
  facets: (item: Item) => Facets,
  chosen: Filter,
): { matching: Item[]; filtering: Filtering } {
  const all = items.map(facets);
  const wanted = Object.entries(chosen) as [FilterName, string][];
  const matching = items.filter((_, index) =>
    wanted.every(([name, value]) => all[index]?.[name].some((one) => one.toLowerCase() === value.toLowerCase())),
  );
  // What every open project answers to would narrow nothing.
  const open = all.filter(({ kind }) => kind.length > 0).length;
  const offered = (name: FilterName): string[] =>
    commonest(all, name).flatMap(([value, count]) => (count < open ? value : []));
  return {
    matching,
    filtering: { chosen, total: items.length, kinds: offered("kind"), tools: offered("tool").slice(0, MAX_TOOLS) },
  };
}

/** For a site that has no server to filter with, and so needs a page for each. A lone project needs none. */
export function commonestFilters(all: Facets[], limit: number): Filter[] {
  if (all.length < 2) return [];
  const filtersBy = (name: FilterName): Filter[] => commonest(all, name).map(([value]) => ({ [name]: value }));
  return [...filtersBy("kind"), ...filtersBy("tool").slice(0, limit / 2), ...filtersBy("tag")].slice(0, limit);
}

function commonest(all: Facets[], name: FilterName): [value: string, count: number][] {
  const counts = new Map<string, number>();
  for (const value of all.flatMap((one) => one[name])) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a);
}

/** The last leads to the first, and one that is not among them leads to the first too. */
export function nextAmong<Item>(items: Item[], isCurrent: (item: Item) => boolean): Item | undefined {
  const next = items[(items.findIndex(isCurrent) + 1) % items.length];
  return next && !isCurrent(next) ? next : undefined;
}
