import { decodePath, encodePath, foldPath } from "~/domain/courses/paths";
import { pageId, pathOfPage } from "~/domain/courses/places/place";
import { pageUrl, ROOT } from "../../address";
import type { StagePlan } from "../../plan";
import type { Adapter } from "./adapter";

/** For a course whose pages link to each other. */
export function adapterOf({ standard, pages = [] }: StagePlan): Adapter {
  const urlOf = (id: string): string | undefined => {
    const path = pathOfPage(id) ?? "";
    return pages.includes(path) ? pageUrl(encodePath(path)) : undefined;
  };
  return {
    current({ frameElement, document, location }) {
      const isOutermost = frameElement?.ownerDocument === window.document;
      const id = isOutermost && document.readyState !== "loading" && idOfPage(pages, location.href);
      return id ? { id, title: document.title } : undefined;
    },
    // A course that reports to an LMS begins its session on its first page.
    address: (id) => (standard === "web" ? urlOf(id) : undefined),
    goTo({ location }, id) {
      const url = urlOf(id);
      // The query is how xAPI content finds its record store.
      if (url) location.replace(url + (standard === "web" ? "" : location.search));
    },
  };
}

/** Links need not spell a page's name as it is stored. */
export function idOfPage(pages: string[], url: string): string | undefined {
  const { pathname } = new URL(url);
  if (!pathname.startsWith(ROOT.pathname)) return undefined;
  const path = decodePath(pathname.replace(/\/$/, "/index.html").slice(ROOT.pathname.length));
  const stored = pages.includes(path) ? path : pages.find((page) => foldPath(page) === foldPath(path));
  return stored && pageId(stored);
}
