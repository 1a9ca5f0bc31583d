import type { CourseWindow } from "../course-window/patching";

/**
 * An exported site's pages do not hand their windows to the stage, so these are taken as early as a browser allows. A new
 * frame keeps its window for its first page, which is thus prepared before its scripts. Later pages race the stage.
 */
export function prepareEarly(page: Document, prepare: (view: CourseWindow) => void): void {
  const watched = new WeakSet<Document>();

  function take(frame: HTMLIFrameElement): void {
    const inner = frame.contentDocument;
    if (!inner?.defaultView || watched.has(inner)) return;
    prepare(inner.defaultView);
    watch(inner);
    inner.defaultView.addEventListener("pagehide", () => setTimeout(() => take(frame)));
  }

  function watch(outer: Document): void {
    watched.add(outer);
    const takeAll = (): void => outer.querySelectorAll<HTMLIFrameElement>("iframe, frame").forEach(take);
    new MutationObserver(takeAll).observe(outer, { childList: true, subtree: true });
    outer.addEventListener("load", takeAll, true);
    takeAll();
  }

  watch(page);
}
