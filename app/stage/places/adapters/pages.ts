import type { StagePlan } from "../../plan";
import type { Adapter } from "./adapter";
import { idOfPage, urlOfPage } from "./page-ids";

/** For a course whose pages link to each other. */
export function adapterOf({ standard, pages = [] }: StagePlan): Adapter {
  return {
    current({ frameElement, document, location }) {
      const isOutermost = frameElement?.ownerDocument === window.document;
      const id = isOutermost && document.readyState !== "loading" && idOfPage(pages, location.href);
      return id ? { id, title: document.title } : undefined;
    },
    // A course that reports to an LMS begins its session on its first page.
    address: (id) => (standard === "web" ? urlOfPage(pages, id) : undefined),
    goTo({ location }, id) {
      const url = urlOfPage(pages, id);
      // The query is how xAPI content finds its record store.
      if (url) location.replace(url + (standard === "web" ? "" : location.search));
    },
  };
}
