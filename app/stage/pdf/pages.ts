import { AnnotationEditorType, AnnotationMode, type PDFDocumentProxy } from "pdfjs-dist/legacy/build/pdf.mjs";
import { EventBus, PDFViewer } from "pdfjs-dist/legacy/web/pdf_viewer.mjs";
import { keepLinksAccessible, SafeLinks } from "./links";
import { sharePlace } from "./place";
import { byId, show } from "./screens";
import { controlZoom } from "./zoom";

/** 20 MB for each of the ten pages that pdf.js keeps drawn. Past this, it draws the part in view on a second canvas. */
const MAX_CANVAS_PIXELS = 5 * 2 ** 20;

export function showPages(pdf: PDFDocumentProxy, assets: string): void {
  show("pages");
  const container = byId<HTMLDivElement>("pages");
  const eventBus = new EventBus();
  const linkService = new SafeLinks(eventBus);
  const viewer = new PDFViewer({
    container,
    eventBus,
    linkService,
    annotationMode: AnnotationMode.ENABLE,
    annotationEditorMode: AnnotationEditorType.DISABLE,
    imageResourcesPath: `${assets}images/`,
    maxCanvasPixels: MAX_CANVAS_PIXELS,
    removePageBorders: true,
  });

  const showPosition = (): void => {
    byId("position").textContent = `Page ${viewer.currentPageNumber} of ${pdf.numPages}`;
  };
  showPosition();
  eventBus.on("pagechanging", showPosition);
  eventBus.on("pagesinit", () => controlZoom(viewer));

  if (parent !== window) sharePlace(viewer, eventBus);

  linkService.setViewer(viewer);
  linkService.setDocument(pdf);
  viewer.setDocument(pdf);
  keepLinksAccessible(container);
  scrollWithKeys(container);
}

/** Focusing the pages at the start would do this too, but would draw a ring around them for every reader. */
function scrollWithKeys(pages: HTMLElement): void {
  addEventListener("keydown", ({ key }) => {
    if (key !== "Tab" && document.activeElement === document.body) pages.focus({ preventScroll: true });
  });
}
