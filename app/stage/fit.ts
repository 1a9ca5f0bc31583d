/** Courses lay themselves out for a while after they load. */
const CHECKS_MS = [0, 400, 1500, 4000];
const TOLERANCE_PX = 24;
const MIN_SCALE = 0.25;

/** Scales a fixed-width course down to the screen, so that a phone shows all of it and not its left edge. */
export function fitToFrame(frame: HTMLIFrameElement, screen: HTMLElement): void {
  const fit = (): void => {
    const page = frame.contentDocument?.documentElement;
    if (!page || screen.clientWidth === 0 || frame.style.transform) return;
    const scale = Math.max(screen.clientWidth / page.scrollWidth, MIN_SCALE);
    if (page.scrollWidth <= screen.clientWidth + TOLERANCE_PX || !scrollsSideways(page)) return;
    const size = `${100 / scale}%`;
    Object.assign(frame.style, { width: size, height: size, transform: `scale(${scale})` });
  };
  const refit = (): void => {
    frame.removeAttribute("style");
    for (const delay of CHECKS_MS) setTimeout(fit, delay);
  };

  let width = screen.clientWidth;
  frame.addEventListener("load", refit);
  new ResizeObserver((_entries, observer) => {
    if (!frame.isConnected) return observer.disconnect();
    if (screen.clientWidth !== width) refit();
    width = screen.clientWidth;
  }).observe(screen);
}

/** A responsive course may park a menu beyond its edge, and hides the overflow when it does. */
function scrollsSideways(page: HTMLElement): boolean {
  const view = page.ownerDocument.defaultView;
  const boxes = [page, page.ownerDocument.body].filter(Boolean);
  return boxes.every((box) => !/hidden|clip/.test(view?.getComputedStyle(box).overflowX ?? ""));
}
