import { nameOf } from "~/domain/courses/paths";
import { pathOfPage } from "~/domain/courses/places/place";
import type { CourseWindow } from "../../course-window/patching";
import type { StagePlan } from "../../plan";
import type { Adapter } from "./adapter";
import { idOfPage } from "./pages";

interface LectoraWindow extends CourseWindow {
  /** In an export that draws every page in one window, and runs each one's scripts in a hidden frame. */
  trivPlayer?: { activePage?: { name: string; iframe?: HTMLIFrameElement } };
  trivExitPage?(page: string, showsFeedback: boolean): void;
  bPageLoaded?: boolean;
}

export function adapterOf({ pages = [] }: StagePlan): Adapter {
  return {
    current(view: LectoraWindow) {
      const active = view.trivPlayer?.activePage;
      const page = (active?.iframe?.contentWindow ?? view) as LectoraWindow;
      if (!page.trivExitPage || page.bPageLoaded === false) return undefined;
      const id = idOfPage(pages, new URL(active?.name ?? "", view.location.href).href);
      return id ? { id, title: page.document.title } : undefined;
    },

    goTo(view: LectoraWindow, id) {
      const name = encodeURIComponent(nameOf(pathOfPage(id) ?? ""));
      const page = (view.trivPlayer?.activePage?.iframe?.contentWindow ?? view) as LectoraWindow;
      // A page that is left in any other way ends the LMS's session.
      if (pages.includes(pathOfPage(id) ?? "")) page.trivExitPage?.(name, false);
    },
  };
}
