import { canonicalLabels } from "../labels/labels";

export const FILTERS = { all: "All Projects", featured: "Featured", recent: "Recent" };

export interface SearchQuery {
  q: string;
  filter: keyof typeof FILTERS;
  tags: string[];
  tools: string[];
  years: string[];
  page: number;
}

export const PAGE_SIZE = 20;

const FIRST_YEAR = 2010;
const MAX_CHOSEN = 20;

/** Forgiving, since people edit and truncate these URLs: whatever cannot be read is left out. */
export function readSearchQuery(params: URLSearchParams): SearchQuery {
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
    page: Number.isInteger(page) && page > 0 && page < 1e6 ? page : 1,
  };
}

/** Each parameter that differs from its default, with lists joined by commas. */
export function searchParameters({ q, filter, tags, tools, years, page }: SearchQuery): [string, string][] {
  const all: [string, string][] = [
    ["q", q],
    ["filter", filter === "all" ? "" : filter],
    ["tags", tags.join()],
    ["tools", tools.join()],
    ["years", years.join()],
    ["page", page > 1 ? String(page) : ""],
  ];
  return all.filter(([, value]) => value !== "");
}

export function searchPath(query: SearchQuery): string {
  const text = new URLSearchParams(searchParameters(query)).toString().replaceAll("%2C", ",");
  return text ? `/search?${text}` : "/search";
}

export function yearOptions(thisYear: number): string[] {
  return Array.from({ length: thisYear - FIRST_YEAR + 1 }, (_, back) => String(thisYear - back));
}
