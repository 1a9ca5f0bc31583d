import type { CourseWindow } from "../../course-window/patching";
import { isFramed } from "../../parent";
import type { StagePlan } from "../../plan";
import type { Adapter } from "./adapter";
import { idOfPage, urlOfPage, urlOfPath } from "./page-ids";

type LectoraWindow = CourseWindow & {
  /** In an export that draws every page in one window, and runs each one's scripts in a hidden frame. */
  trivPlayer?: { activePage?: { name: string; iframe?: HTMLIFrameElement } };
  trivExitPage?(page: string, showsFeedback: boolean): void;
  bPageLoaded?: boolean;
};

export function adapterOf({ pages = [] }: StagePlan): Adapter {
  const started = new WeakSet<Document>();
  return {
    current(view: LectoraWindow) {
      const active = view.trivPlayer?.activePage;
      const page = (active?.iframe?.contentWindow ?? view) as LectoraWindow;
      if (!page.trivExitPage || page.bPageLoaded === false) return undefined;
      const id = idOfPage(pages, new URL(active?.name ?? "", view.location.href).href);
      return id ? { id, title: page.document.title } : undefined;
    },

    /** In a sandbox one frame of a frameset cannot load the other's first page, but the stage can. */
    begin({ document }) {
      const [manager, content] = ["titlemgrframe", "contentframe"].map(
        (name) => document.querySelector<HTMLIFrameElement>(`frame[name=${name}]`)?.contentDocument,
      );
      if (!isFramed || !manager || !content || started.has(manager) || document.readyState !== "complete") return;
      started.add(manager);
      if (!idOfPage(pages, content.URL)) content.location.replace(urlOfPath(pages[0] ?? "") ?? content.URL);
    },

    goTo(view: LectoraWindow, id) {
      const name = urlOfPage(pages, id)?.split("/").pop();
      const page = (view.trivPlayer?.activePage?.iframe?.contentWindow ?? view) as LectoraWindow;
      // A page that is left in any other way ends the LMS's session.
      if (name) page.trivExitPage?.(name, false);
    },
  };
}
