import type { CourseWindow } from "../course-window/patching";
import { withoutGrant } from "../saved";

/** Some words or a picture that a window draws. */
export interface Thing {
  name: string;
  element: Element;
  /** From the middle of its window, where 1 is the edge. */
  distance: number;
}

export const MAX_NAME_LENGTH = 80;
const MAX_NODES = 20_000;
const MIN_BACKDROP_PX = 100;
const CLEAR = /^transparent$|^rgba\(.*, 0\)$/;

export function thingsIn(view: CourseWindow): Thing[] {
  const things: Thing[] = [];
  const walker = view.document.createTreeWalker(view.document, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
  for (let count = 0; count < MAX_NODES && walker.nextNode(); count++) {
    const node = walker.currentNode;
    const element = node.nodeType === Node.TEXT_NODE ? node.parentElement : (node as Element);
    const name = element && (element === node ? pictureOf(element, view) : wordsOf(node));
    if (!name || !isDrawn(element)) continue;
    const { left, top, width, height } = element.getBoundingClientRect();
    const across = Math.abs((2 * left + width) / view.innerWidth - 1);
    const down = Math.abs((2 * top + height) / view.innerHeight - 1);
    // A menu that is parked beyond the side can never be scrolled to.
    if (across <= 1) things.push({ name, element, distance: Math.max(across, down) });
  }
  return things;
}

export function isDrawn(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  const style = element.ownerDocument.defaultView?.getComputedStyle(element);
  const isOpaque = element.checkVisibility?.({ checkOpacity: true }) ?? true;
  return width > 1 && height > 1 && style?.visibility === "visible" && isOpaque;
}

/** Whether it is neither cut off nor under something, such as a dialog's backdrop, that is painted over it. */
export function isUncovered(element: Element): boolean {
  const page = element.ownerDocument;
  const [view, box] = [page.defaultView, element.getClientRects()[0]];
  if (!view || !box) return false;
  // The browser's test of what lies at a point passes through these.
  if (view.getComputedStyle(element).pointerEvents === "none") return true;
  const stack = page.elementsFromPoint(box.left + box.width / 2, box.top + box.height / 2);
  const depth = stack.findIndex((one) => element.contains(one));
  const hides = (over: Element): boolean => {
    const { backgroundColor } = view.getComputedStyle(over);
    return !over.contains(element) && !CLEAR.test(backgroundColor) && isDrawn(over);
  };
  return depth >= 0 && !stack.slice(0, depth).some(hides);
}

function wordsOf({ nodeValue, parentElement }: Node): string | undefined {
  if (parentElement?.matches("video, audio, iframe, canvas")) return undefined;
  // A clock is never the same twice.
  const steady = withoutGrant((nodeValue ?? "").slice(0, 2000))
    .replace(/\d{1,3}(:\d\d){1,3}/g, "")
    .replace(/\s+/g, " ")
    .trim();
  return /[\p{L}\p{N}]/u.test(steady) ? steady.slice(0, MAX_NAME_LENGTH) : undefined;
}

function pictureOf(element: Element, view: CourseWindow): string | undefined {
  const isLarge = element.clientWidth > MIN_BACKDROP_PX && element.clientHeight > MIN_BACKDROP_PX;
  const source = element.matches("img, video, iframe, image")
    ? (element.getAttribute("src") ?? element.getAttribute("href") ?? element.querySelector("source")?.src)
    : isLarge && /^url\("(.{1,2000}?)"/.exec(view.getComputedStyle(element).backgroundImage)?.[1];
  if (!source || /^(blob|about):/.test(source)) return undefined;
  const path = source.startsWith("data:") ? source : (source.split(/[?#]/)[0] ?? "");
  return withoutGrant(path.slice(-2000)).split("/").pop()?.slice(-MAX_NAME_LENGTH);
}
