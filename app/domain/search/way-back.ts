// A page that is opened from a search keeps that search in its own address, so the way back needs no script.

const PARAMETER = "search";

/** `search` is the search's query string, which may be empty. */
export function withWayBack(path: string, search: string): string {
  return search ? `${path}${path.includes("?") ? "&" : "?"}${PARAMETER}=${encodeURIComponent(search)}` : path;
}

export function wayBack(ownQueryString: string): string {
  const search = new URLSearchParams(new URLSearchParams(ownQueryString).get(PARAMETER) ?? "").toString();
  return search ? `/search?${search.replaceAll("%2C", ",")}` : "/search";
}
