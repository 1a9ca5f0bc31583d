import type { PrefetchFile } from "~/domain/courses/prefetch/list";

/** A lighter page comes in about one round trip, which is not worth a frame. */
const HEAVY_PAGE_BYTES = 16_000;
const STYLE_ACCEPT = "text/css,*/*;q=0.1";

/** Only Chromium can frame a page that may load nothing, and only it needs to. */
const isChromium = "csp" in HTMLIFrameElement.prototype;

/**
 * Asks for a file so that the course's own request will find it, and runs none of it. Chromium caches a framed page apart
 * from all else. Firefox, in another site's frame, and WebKit's private windows do so with whatever `fetch` gets.
 */
export async function putInCache({ url, as, bytes }: PrefetchFile, pageAccept: string): Promise<void> {
  if (!as) return fetchWhole(url, "*/*");
  if (as === "page" && isChromium) return bytes < HEAVY_PAGE_BYTES ? undefined : load(inertFrame(url));
  if (as === "page") return fetchWhole(url, pageAccept);
  // Chromium would warn in the console of each preload that this page does not use.
  if (isChromium) return fetchWhole(url, as === "style" ? STYLE_ACCEPT : "*/*");
  const crossOrigin = as === "font" ? "anonymous" : null;
  return load(Object.assign(document.createElement("link"), { rel: "preload", as, crossOrigin, href: url }));
}

/** Pages and style sheets vary by `Accept`. */
async function fetchWhole(url: string, accept: string): Promise<void> {
  const answer = await fetch(url, { headers: { Accept: accept } });
  if (!answer.ok) throw new Error("The course has closed.");
  await answer.arrayBuffer();
}

/** The sandbox lets no script run and no refresh happen, and the policy lets the page load nothing. */
function inertFrame(url: string): HTMLIFrameElement {
  const frame = document.createElement("iframe");
  frame.setAttribute("sandbox", "allow-same-origin");
  frame.setAttribute("csp", "default-src 'none'");
  return Object.assign(frame, { src: url });
}

function load(element: HTMLElement): Promise<void> {
  return new Promise((done) => {
    element.onload = element.onerror = () => done();
    document.body.append(element);
  });
}
