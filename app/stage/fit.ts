/** Courses lay themselves out for a while after they load. */
const CHECKS_MS = [0, 400, 1500, 4000];
const TOLERANCE_PX = 24;
const MIN_SCALE = 0.25;

/** Scales a fixed-width course down to the screen, so that a phone shows all of it and not its left edge. */
export function fitToFrame(frame: HTMLIFrameElement, screen: HTMLElement): void {
  const fit = (): void => {
    const page = mainPage(frame)?.documentElement;
    if (!page || screen.clientWidth === 0 || frame.style.transform) return;
    const scale = Math.max(screen.clientWidth / page.scrollWidth, MIN_SCALE);
    if (page.scrollWidth <= screen.clientWidth + TOLERANCE_PX || !scrollsSideways(page)) return;
    const size = `${100 / scale}%`;
    Object.assign(frame.style, { width: size, height: size, transform: `scale(${scale})` });
  };
  const fitSoon = (): void => {
    for (const delay of CHECKS_MS) setTimeout(fit, delay);
  };
  const refit = (): void => {
    frame.removeAttribute("style");
    fitSoon();
    for (const inner of framesIn(frame)) inner.addEventListener("load", fitSoon);
  };

  let width = screen.clientWidth;
  frame.addEventListener("load", refit);
  new ResizeObserver((_entries, observer) => {
    if (!frame.isConnected) return observer.disconnect();
    if (screen.clientWidth !== width) refit();
    width = screen.clientWidth;
  }).observe(screen);
}

/** In a frameset, that is the page of a frame that fills it, as Lectora's does. */
function mainPage(frame: HTMLIFrameElement): Document | null {
  const fills = ({ offsetWidth, offsetHeight }: HTMLElement): boolean =>
    offsetWidth >= frame.offsetWidth - TOLERANCE_PX && offsetHeight > frame.offsetHeight / 2;
  return (framesIn(frame).find(fills) ?? frame).contentDocument;
}

function framesIn({ contentDocument }: HTMLIFrameElement): HTMLIFrameElement[] {
  return [...(contentDocument?.querySelectorAll<HTMLIFrameElement>("frame") ?? [])];
}

/** A responsive course may park a menu beyond its edge, and hides the overflow when it does. */
function scrollsSideways(page: HTMLElement): boolean {
  const view = page.ownerDocument.defaultView;
  const boxes = [page, page.ownerDocument.body].filter(Boolean);
  return boxes.every((box) => !/hidden|clip/.test(view?.getComputedStyle(box).overflowX ?? ""));
}
