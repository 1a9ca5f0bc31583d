import { canonicalLabels } from "../labels/labels";

export const FILTERS = { all: "All Projects", featured: "Featured", recent: "Recent" };

export const LISTS = ["tags", "tools", "years"] as const;

export type ListName = (typeof LISTS)[number];

export interface FilterOptions {
  values: string[];
  /** Others are in use, and were left out. */
  hasMore: boolean;
}

export interface SearchQuery {
  q: string;
  filter: keyof typeof FILTERS;
  tags: string[];
  tools: string[];
  years: string[];
  /** The lists whose chips are shown in full. */
  all: string[];
  page: number;
}

export const PAGE_SIZE = 20;

export const SHOWN_AT_FIRST = 8;

/** What a chip sends beside the search that it changes: `tags:Video`, `filter:recent`, `all:tools` or `clear`. */
export const CHANGE = "change";

const MAX_CHOSEN = 20;

/** Forgiving, since people edit and truncate these URLs: whatever cannot be read is left out. */
export function readSearchQuery(params: URLSearchParams): SearchQuery {
  const change = params.get(CHANGE);
  return readParameters(change ? changed(readParameters(params), change) : params);
}

function changed(query: SearchQuery, change: string): URLSearchParams {
  const params = new URLSearchParams(searchParameters({ ...query, page: 1 }));
  const [, name, value = ""] = /^(\w+):?(.*)/.exec(change) ?? [];
  if (name === "clear") for (const filter of ["filter", ...LISTS]) params.delete(filter);
  if (name === "filter") params.set(name, value);
  if (name === "tags" || name === "tools" || name === "years" || name === "all") {
    const others = query[name].filter((other) => other !== value);
    params.set(name, (query[name].includes(value) ? others : [...others, value]).join());
  }
  return params;
}

function readParameters(params: URLSearchParams): SearchQuery {
  const filter = params.get("filter")?.toLowerCase();
  const years = params.getAll("years").flatMap((list) => list.split(",").map((year) => year.trim()));
  const chosen = (name: string): string[] => [params.getAll(name).join().slice(0, 2000)];
  const page = Number(params.get("page"));
  return {
    q: (params.get("q") ?? "").trim().slice(0, 200),
    filter: filter === "featured" || filter === "recent" ? filter : "all",
    tags: canonicalLabels("tag", chosen("tags")).slice(0, MAX_CHOSEN),
    tools: canonicalLabels("tool", chosen("tools")).slice(0, MAX_CHOSEN),
    years: [...new Set(years.filter((year) => /^\d{4}$/.test(year)))].slice(0, MAX_CHOSEN),
    all: ["tags", "tools"].filter((list) => params.get("all")?.split(",").includes(list)),
    page: Number.isInteger(page) && page > 0 && page < 1e6 ? page : 1,
  };
}

/** Each parameter that differs from its default, with lists joined by commas. */
export function searchParameters({ q, filter, tags, tools, years, all, page }: SearchQuery): [string, string][] {
  const every: [string, string][] = [
    ["q", q],
    ["filter", filter === "all" ? "" : filter],
    ["tags", tags.join()],
    ["tools", tools.join()],
    ["years", years.join()],
    ["all", all.join()],
    ["page", page > 1 ? String(page) : ""],
  ];
  return every.filter(([, value]) => value !== "");
}

export function searchString(query: SearchQuery): string {
  return new URLSearchParams(searchParameters(query)).toString().replaceAll("%2C", ",");
}

export function searchPath(query: SearchQuery): string {
  const text = searchString(query);
  return text ? `/search?${text}` : "/search";
}

export function countFilters({ filter, tags, tools, years }: SearchQuery): number {
  return Number(filter !== "all") + tags.length + tools.length + years.length;
}
