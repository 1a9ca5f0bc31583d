import { pageUrl, ROOT } from "../../address";
import { attempt } from "../attempt";

// `pages` are the stored paths of those in the course's list.

const PREFIX = "page:";

/** Links need not spell a page's name as it is stored. */
export function idOfPage(pages: string[], url: string): string | undefined {
  const { pathname } = new URL(url);
  if (!pathname.startsWith(ROOT.pathname)) return undefined;
  const written = pathname.replace(/\/$/, "/index.html").slice(ROOT.pathname.length);
  const path = attempt(() => decodeURIComponent(written)) ?? written;
  const stored = pages.includes(path) ? path : pages.find((page) => folded(page) === folded(path));
  return stored && PREFIX + stored;
}

export function urlOfPage(pages: string[], id: string): string | undefined {
  const path = pages.find((page) => PREFIX + page === id);
  return path && urlOfPath(path);
}

export function urlOfPath(path: string): string | undefined {
  return pageUrl(path.split("/").map(encodeURIComponent).join("/"));
}

function folded(path: string): string {
  return path.normalize().toLowerCase();
}
