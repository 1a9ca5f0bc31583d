/** A slide, lesson, page or part. Its id is the same in the next export, for as long as the author keeps it. */
export interface Place {
  id: string;
  title: string;
}

/** How reopening a place went: on the very screen, at the start of its slide or lesson, or not there at all. */
export const ARRIVALS = ["exact", "near", "none"] as const;

export type Arrival = (typeof ARRIVALS)[number];

/** The page before a Rise course's first lesson, or an H5P book's first page. It is in no list, but can be marked. */
export const COVER_ID = "cover";

export const MAX_PLACES = 2000;
export const MAX_PLACE_ID_LENGTH = 500;
export const MAX_PLACE_TITLE_LENGTH = 200;

/** The ids of a course's parts as places. Manifests that were edited by hand repeat ids. */
export function partIds(parts: { id: string }[]): string[] {
  const seen = new Map<string, number>();
  return parts.map(({ id }) => {
    seen.set(id, (seen.get(id) ?? 0) + 1);
    return `part:${id.slice(-400)}${seen.get(id) === 1 ? "" : `:${seen.get(id)}`}`;
  });
}

/** `path` is the page's stored path. */
export function pageId(path: string): string {
  return `page:${path}`;
}

/** The stored path of a place that is a page. */
export function pathOfPage(id: string): string | undefined {
  return id.startsWith(pageId("")) ? id.slice(pageId("").length) : undefined;
}
