import type { EventBus, PDFViewer } from "pdfjs-dist/legacy/web/pdf_viewer.mjs";

/** Tells the page around it where the reader is, and goes where that page says. A review pins its comments so. */
export function sharePlace(viewer: PDFViewer, eventBus: EventBus): void {
  const { container } = viewer;
  const boxOf = (page: number): HTMLElement => viewer.getPageView(page - 1).div;
  eventBus.on("updateviewarea", () => {
    const page = viewer.currentPageNumber;
    const scroll = (container.scrollTop - boxOf(page).offsetTop) / boxOf(page).offsetHeight;
    parent.postMessage({ stage: "page", page, scroll: Number(scroll.toFixed(3)) }, "*");
  });
  addEventListener("message", ({ source, data }) => {
    if (source !== parent || data?.stage !== "page" || !Number.isInteger(data.page)) return;
    const page = Math.max(1, Math.min(data.page, viewer.pagesCount));
    viewer.currentPageNumber = page;
    container.scrollTop = boxOf(page).offsetTop + (Number(data.scroll) || 0) * boxOf(page).offsetHeight;
  });
}
