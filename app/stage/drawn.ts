const MAX_WINDOWS = 40;
/** A page of more elements than this is no empty shell. */
const MAX_ELEMENTS = 4000;
const MIN_SIDE_PX = 4;
const SELF_DRAWN = /^(canvas|video|svg|embed|object|button|input|select|textarea|progress)$/;
const CLEAR = /^transparent$|, 0\)$/;

/** A page's window and those of its frames that share its origin, outermost first. */
export function windowsOf(page: Document | undefined): (Window & typeof globalThis)[] {
  const pages = [page];
  for (const one of pages)
    for (const frame of one?.querySelectorAll<HTMLIFrameElement>("iframe, frame") ?? [])
      if (pages.length < MAX_WINDOWS) pages.push(frame.contentDocument ?? undefined);
  return pages.flatMap((one) => one?.defaultView ?? []);
}

/** Whether anything in an element can be seen but a plain background. A course's own spinner counts. */
export function hasDrawn(container: Element): boolean {
  const elements = container.querySelectorAll("*");
  return elements.length > MAX_ELEMENTS || [...elements].some(showsSomething);
}

function showsSomething(element: Element): boolean {
  const view = element.ownerDocument.defaultView;
  const box = element.getBoundingClientRect();
  if (!view || Math.min(box.width, box.height) < MIN_SIDE_PX) return false;
  if (box.right <= 0 || box.bottom <= 0 || box.left >= view.innerWidth || box.top >= view.innerHeight) return false;
  const style = view.getComputedStyle(element);
  if (style.visibility !== "visible" || style.opacity === "0") return false;
  // Storyline builds a slide inside a clear box, and fades that in once the slide's pictures have come.
  if (element.checkVisibility?.({ checkOpacity: true }) === false) return false;

  if (/^i?frame$/.test(element.localName)) {
    // Another site's page cannot be seen into.
    const page = (element as HTMLIFrameElement).contentDocument;
    return !page || (page.documentElement !== null && hasDrawn(page.documentElement));
  }
  if (element.localName === "img") return (element as HTMLImageElement).naturalWidth > 0;
  if (SELF_DRAWN.test(element.localName) || element.shadowRoot || style.backgroundImage.includes("url(")) return true;
  if ([...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.nodeValue?.trim())) return true;
  const isSmall = box.width < view.innerWidth / 2 && box.height < view.innerHeight / 2;
  return isSmall && (!CLEAR.test(style.backgroundColor) || Number.parseFloat(style.borderTopWidth) > 0);
}
