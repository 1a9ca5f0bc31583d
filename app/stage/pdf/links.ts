import { type EventBus, LinkTarget, PDFLinkService } from "pdfjs-dist/legacy/web/pdf_viewer.mjs";

export class SafeLinks extends PDFLinkService {
  constructor(eventBus: EventBus) {
    super({
      eventBus,
      externalLinkTarget: LinkTarget.BLANK,
      externalLinkRel: "noopener noreferrer nofollow",
      ignoreDestinationZoom: true,
    });
  }

  override addLinkAttributes(link: HTMLAnchorElement, url: string): void {
    if (/^(https?|mailto):/i.test(url)) super.addLinkAttributes(link, url);
    else link.hidden = true;
  }
}

/** Mends what pdf.js tells screen readers about links, as each page's layers are added. */
export function keepLinksAccessible(pages: HTMLElement): void {
  new MutationObserver(() => {
    // A link is an empty box over the drawing, and one that stays in the document often has no title.
    for (const link of pages.querySelectorAll("[data-internal-link] > a:not([title], [aria-label])")) {
      link.setAttribute("aria-label", "Go to another part of this document");
    }
    // A tagged PDF's outline can point at a link by its object's number, such as "9R", which no element has as its id.
    for (const tag of pages.querySelectorAll('.structTree [aria-owns$="R"]:not([aria-owns^="p"])')) {
      tag.removeAttribute("aria-owns");
    }
  }).observe(pages, { childList: true, subtree: true });
}
