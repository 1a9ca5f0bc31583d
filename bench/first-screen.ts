import { setTimeout as sleep } from "node:timers/promises";
import type { Frame, Page } from "playwright";

const LOOK_MS = 50;
const QUIET_MS = 1000;
const SETTLES_WITHIN_MS = 20_000;
const MAX_WAIT_MS = 60_000;

/** The words and pictures that the course in `holder`'s frame shows once it has stopped loading. */
export async function settledScreen(page: Page, holder: () => Frame | undefined): Promise<string[]> {
  let [lastHeard, before] = [performance.now(), [] as string[]];
  // The stage asks a record store for news every second.
  page.on("requestfinished", (request) => {
    if (!request.url().includes("/lrs/log")) lastHeard = performance.now();
  });
  for (const began = performance.now(); performance.now() - began < SETTLES_WITHIN_MS; await sleep(QUIET_MS)) {
    const shown = await look(holder());
    if (shown.length > 0 && String(shown) === String(before) && performance.now() - lastHeard > QUIET_MS) return shown;
    before = shown;
  }
  throw new Error("The course drew no words or pictures that stayed.");
}

/** Resolves once each of those has been on the screen. */
export async function screenDrawn(holder: () => Frame | undefined, screen: string[]): Promise<void> {
  const missing = new Set(screen);
  for (const began = performance.now(); performance.now() - began < MAX_WAIT_MS; await sleep(LOOK_MS)) {
    for (const thing of await look(holder())) missing.delete(thing);
    if (missing.size === 0) return;
  }
  throw new Error(`The course never drew: ${[...missing].join(", ")}`);
}

async function look(holder: Frame | undefined): Promise<string[]> {
  // tsx wraps each named function in a call to `__name`, which a page lacks.
  const script = `{ const __name = (named) => named; (${thingsIn})(document.querySelector("iframe")?.contentDocument) }`;
  return (await holder?.evaluate<string[]>(script).catch(() => [])) ?? [];
}

/** Runs in the browser. Words count once their font has come, and pictures once they have loaded in full. */
function thingsIn(page: Document | null | undefined): string[] {
  const view = page?.defaultView;
  if (!page || !view) return [];
  const isLoaded = (url: string): boolean =>
    /^(data|blob):/.test(url) || view.performance.getEntriesByName(new URL(url, page.baseURI).href).length > 0;

  return [...page.querySelectorAll("body, body *, frame")].flatMap((element) => {
    const box = element.getBoundingClientRect();
    const isInView = box.bottom > 0 && box.right > 0 && box.top < view.innerHeight && box.left < view.innerWidth;
    if (!isInView || Math.min(box.width, box.height) < 4) return [];
    if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return [];
    if ("contentDocument" in element) return thingsIn(element.contentDocument as Document | null);

    const { backgroundImage, fontStyle, fontWeight, fontFamily } = view.getComputedStyle(element);
    const texts = [...element.childNodes].filter(({ nodeType }) => nodeType === Node.TEXT_NODE);
    const words = texts.map(({ nodeValue }) => nodeValue?.trim()).join("");
    const hasFont = (): boolean => page.fonts.check(`${fontStyle} ${fontWeight} 1em ${fontFamily}`, words);
    const picture =
      element instanceof view.HTMLImageElement
        ? element.complete && element.naturalWidth > 0 && element.currentSrc
        : [
            element instanceof view.SVGImageElement
              ? element.href.baseVal
              : /url\("(.*?)"\)/.exec(backgroundImage)?.[1],
          ].find((url) => url && isLoaded(url));
    return [
      ...(words && hasFont() ? [words] : []),
      ...(picture
        ? [picture.startsWith("blob:") ? "blob:" : picture.slice(picture.lastIndexOf("/")).slice(0, 200)]
        : []),
    ];
  });
}
