import { lazySource } from "./addresses";
import { findForeign, parseInertly, sizeOf, tidy, webAddress } from "./markup";
import type { Pieces } from "./pieces";

const FRAMES = "iframe, lite-youtube, lite-vimeo, [data-html*='iframe']";
const UNPORTABLE: Record<string, string> = {
  video: "A video",
  "[data-config-video]": "A video",
  audio: "A sound recording",
  ".sqs-audio-embed": "A sound recording",
  object: "An embedded file",
  embed: "An embedded file",
  canvas: "A chart or drawing",
  ".katex": "An equation",
  "mjx-container": "An equation",
  math: "An equation",
};

export const EMBEDS = [FRAMES, ...Object.keys(UNPORTABLE)].join(", ");

/** The outermost is replaced whole, and takes its poster, controls and fallback with it. */
export function markEmbeds(body: HTMLElement, pieces: Pieces): void {
  for (const element of findForeign(body, EMBEDS)) {
    if (!body.contains(element)) continue;
    element.replaceWith(element.matches(FRAMES) ? markFrame(element, pieces) : markUnportable(element, pieces));
  }
}

function markFrame(element: HTMLElement, pieces: Pieces): Node | string {
  const wrapped = element.getAttribute("data-html");
  const frame = (wrapped && parseInertly(wrapped).querySelector("iframe")) || element;
  const isTracker = sizeOf(frame).every((side) => side <= 2);
  if (isTracker) return "";
  const title = tidy(
    frame.getAttribute("title") ?? frame.getAttribute("playlabel") ?? frame.getAttribute("aria-label"),
  );
  const url = frameAddress(frame, element);
  return url ? pieces.frame(url, title) : pieces.gap("An embedded page", title);
}

function frameAddress(frame: Element, place: Element): string | undefined {
  const video = encodeURIComponent(frame.getAttribute("videoid") ?? "");
  if (video && frame.matches("lite-youtube")) return `https://www.youtube.com/embed/${video}`;
  if (video && frame.matches("lite-vimeo")) return `https://player.vimeo.com/video/${video}`;

  const address = webAddress(lazySource(frame), place) ?? webAddress(frame.getAttribute("src"), place);
  if (!address) return undefined;
  // Medium and Google Sites put a frame of their own around the real one.
  const { hostname, searchParams } = new URL(address);
  if (hostname === "cdn.embedly.com") return webAddress(searchParams.get("src"), place) ?? address;
  if (hostname === "www.gstatic.com") return webAddress(place.closest("[data-url]")?.getAttribute("data-url"), place);
  return address;
}

function markUnportable(element: HTMLElement, pieces: Pieces): Node {
  const what = Object.entries(UNPORTABLE).find(([selector]) => element.matches(selector))?.[1] ?? "Something";
  const source =
    element.getAttribute("src") ?? element.getAttribute("data") ?? element.querySelector("source")?.getAttribute("src");
  const label =
    element.getAttribute("aria-label") ??
    element.getAttribute("title") ??
    element.querySelector("annotation")?.textContent;
  return pieces.gap(what, tidy(label) || webAddress(source, element));
}
