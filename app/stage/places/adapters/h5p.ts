import type { CourseWindow } from "../../course-window/patching";
import { H5P_HOST, type H5pHost } from "../../h5p/host";
import { type Adapter, COVER } from "./adapter";

interface Presentation {
  slides: { elements?: { action?: { subContentId?: string } }[] }[];
  getCurrentSlideIndex(): number;
  jumpToSlide(index: number): void;
}

interface Book {
  contentId: string;
  chapters: { title: string; instance: { subContentId: string } }[];
  cover?: { container: HTMLElement; removeCover(): void };
  getActiveChapter(): number;
  trigger(name: "newChapter", target: object): void;
}

type Content = (Presentation | Book) & { getCurrentState?(): unknown };

export const adapter: Adapter = {
  current(view) {
    const content = contentIn(view);
    if ("slides" in content) {
      const index = content.getCurrentSlideIndex();
      const id = slideIds(content.slides)[index];
      return id ? { id, title: `Slide ${index + 1}` } : undefined;
    }
    if (content.cover?.container.isConnected) return COVER;
    const chapter = content.chapters[content.getActiveChapter()];
    return chapter && { id: chapter.instance.subContentId, title: chapter.title };
  },

  goTo(view, id) {
    const content = contentIn(view);
    if ("slides" in content) {
      const index = slideIds(content.slides).indexOf(id);
      if (index >= 0) content.jumpToSlide(index);
    } else if (content.chapters.some(({ instance }) => instance.subContentId === id)) {
      if (content.cover?.container.isConnected) content.cover.removeCover();
      const chapter = `h5p-interactive-book-chapter-${id}`;
      content.trigger("newChapter", { h5pbookid: content.contentId, chapter, section: 0, focus: false });
    }
  },

  save(view) {
    const host: H5pHost = Reflect.get(window, H5P_HOST);
    const state = contentIn(view).getCurrentState?.();
    if (state) host.onState(JSON.stringify(state));
    return undefined;
  },
};

/** As the course's list gives them. */
function slideIds(slides: Presentation["slides"]): string[] {
  const taken = new Set<string>();
  return slides.map(({ elements }, index) => {
    const ids = elements?.map(({ action }) => action?.subContentId);
    const id = ids?.find((one) => one && !taken.has(one)) ?? `slide-${index + 1}`;
    taken.add(id);
    return id;
  });
}

function contentIn(view: CourseWindow): Content {
  return Reflect.get(view, "H5P").instances[0];
}
