import { type RefObject, useEffect, useRef, useState } from "react";
import { MAX_PLACE_ID_LENGTH, MAX_PLACE_TITLE_LENGTH, type Place } from "~/domain/courses/places/place";
import type { Pin } from "~/domain/reviews/views";
import { COURSE, PIECES, sectionAt } from "./work";

const LOOK_MS = 250;
/** How far down the window someone is taken to be reading. */
const READING_LINE = 0.35;

export interface Here {
  /** Nothing until they have started something, or read on. */
  pin: Pin | undefined;
  /** Takes an element, or else what is in view, for what they are looking at, and returns its place. */
  lookAt(element?: Element | null): Pin | undefined;
}

/** A course can send anything that its stage can. */
export function coursePin(place: Partial<Place> | undefined): Pin {
  const text = (value: unknown, max: number): string => (typeof value === "string" ? value.slice(0, max) : "");
  return {
    place: `course:${text(place?.id, MAX_PLACE_ID_LENGTH)}`,
    title: text(place?.title, MAX_PLACE_TITLE_LENGTH) || "The course",
  };
}

/** Follows where in the work a reviewer is. `pins` gives the places their titles. */
export function useHere(work: RefObject<HTMLElement>, pins: Pin[]): Here {
  const [pin, setPin] = useState<Pin>();
  const used = useRef<Element | null>(null);
  const told = useRef(new WeakMap<object, { place?: Place; page?: number; scroll?: number }>());

  function pinOf(element: Element | null | undefined): Pin | undefined {
    const piece = element?.closest(PIECES);
    const frame = piece?.querySelector("iframe")?.contentWindow;
    const { place, page, scroll } = (frame && told.current.get(frame)) ?? {};
    const titled = (found: Pin): Pin => ({
      ...found,
      title: pins.find((one) => one.place === found.place)?.title ?? found.title,
    });
    if (piece?.matches(COURSE)) return frame ? titled(coursePin(place)) : undefined;
    const seconds = piece?.querySelector<HTMLMediaElement>("video, audio")?.currentTime;
    if (piece)
      return titled({
        place: piece.id.replace("-", ":"),
        title: "",
        page,
        scroll,
        seconds: seconds && Math.floor(seconds),
      });
    const section = element && sectionAt(element);
    return section
      ? titled({ place: section, title: section.split(":").slice(2).join(":") || "The write-up" })
      : undefined;
  }

  function look(): Pin | undefined {
    const found = work.current ? pinOf(subjectIn(work.current, used.current)) : undefined;
    setPin((last) => (JSON.stringify(last) === JSON.stringify(found) ? last : found));
    return found;
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: the work does not change while its page is open
  useEffect(() => {
    const listening = new AbortController();
    const use = ({ target }: Event): void => {
      if (work.current?.contains(target as Node))
        used.current = (target as Element).closest(PIECES) ?? (target as Element);
    };
    const hear = ({ source, data }: MessageEvent): void => {
      if (source && data?.stage === "place") told.current.set(source, { place: data.place });
      if (source && data?.stage === "page" && Number.isInteger(data.page))
        told.current.set(source, { page: data.page, scroll: Number(data.scroll) || 0 });
    };
    for (const name of ["click", "focusin", "play", "seeked"])
      addEventListener(name, use, { capture: true, signal: listening.signal });
    addEventListener("message", hear, { signal: listening.signal });
    const timer = setInterval(() => {
      // A press within a frame raises no event here.
      if (document.activeElement?.matches("iframe")) used.current = document.activeElement.closest(PIECES);
      look();
    }, LOOK_MS);
    return () => {
      clearInterval(timer);
      listening.abort();
    };
  }, []);

  return {
    pin,
    lookAt(element) {
      used.current = element ?? (work.current && subjectIn(work.current, used.current));
      const found = pinOf(used.current);
      setPin(found);
      return found;
    },
  };
}

/** What was last used, for as long as it is in view, and otherwise what has been scrolled to. */
function subjectIn(work: HTMLElement, used: Element | null): Element | null {
  const line = innerHeight * READING_LINE;
  const { top, bottom, height } = used?.getBoundingClientRect() ?? new DOMRect();
  const isInView = Math.min(bottom, innerHeight) - Math.max(top, 0) > Math.min(height, innerHeight) / 3;
  // On a phone the comments are below the work, and going to them is not going elsewhere.
  if (isInView || work.getBoundingClientRect().bottom < innerHeight * 0.6) return used;
  const blocks = [...work.querySelectorAll(`${PIECES}, .tab-panel, .prose > *, .phases h3, .description`)];
  const reached = blocks.findLast((block) => block.getBoundingClientRect().top < line);
  return scrollY > 0 && reached && reached.id !== "project" ? reached : null;
}
