import type { PDFPageView, PDFViewer } from "pdfjs-dist/legacy/web/pdf_viewer.mjs";
import { byId } from "./screens";

/** As multiples of the scale that fits the width. */
const ZOOMS = [0.25, 0.5, 0.75, 1, 1.5, 2, 3, 4];

/** Keeps the widest page that has been read so far as wide as the window, times the reader's zoom. */
export function controlZoom(viewer: PDFViewer): void {
  const { container, eventBus } = viewer;
  let zoom = 1;

  const refit = (): void => {
    const room = container.clientWidth - 2 * Number.parseFloat(getComputedStyle(container).paddingLeft);
    if (room <= 0) return;
    const scale = (zoom * room) / widestPage(viewer);
    if (Math.abs(scale / viewer.currentScale - 1) < 1e-4 && viewer.currentScaleValue) return;
    const [wasAtTop, centre] = [container.scrollTop === 0, (container.scrollLeft + room / 2) / container.scrollWidth];
    viewer.currentScale = scale;
    container.scrollLeft = centre * container.scrollWidth - room / 2;
    if (wasAtTop) container.scrollTop = 0;
  };

  const steps = Object.entries({ "zoom-out": -1, "zoom-in": 1 }).map(([id, step]) => ({
    button: byId(id),
    next: () => ZOOMS[ZOOMS.indexOf(zoom) + step],
  }));
  for (const { button, next } of steps) {
    button.onclick = () => {
      zoom = next() ?? zoom;
      refit();
      // A button that was truly disabled would drop the keyboard's focus.
      for (const step of steps) step.button.setAttribute("aria-disabled", String(!step.next()));
    };
  }

  refit();
  // Changing the scale inside either callback would disturb the layout or the drawing that caused it.
  const refitSoon = (): void => void requestAnimationFrame(refit);
  for (const event of ["pagesloaded", "pagerender"]) eventBus.on(event, refitSoon);
  new ResizeObserver(() => {
    refitSoon();
    viewer.update();
  }).observe(container);
}

/** In CSS pixels, at a scale of 1. */
function widestPage(viewer: PDFViewer): number {
  const pages = Array.from({ length: viewer.pagesCount }, (_, index): PDFPageView => viewer.getPageView(index));
  return pages.reduce((widest, page) => Math.max(widest, page.width / page.scale), 0);
}
