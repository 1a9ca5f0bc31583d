import type { Pin } from "~/domain/reviews/views";

// A review finds its places in the case study's own markup, which knows nothing of reviews.

export const COURSE = ".player:not(.piece)";
export const PIECES = `${COURSE}, figure[id^=piece-]`;

const HEADINGS = ":is(.prose, .phases > li > header) :is(h2, h3)";
/** How near in a recording a comment must be, to be about the same moment. */
const NEAR_SECONDS = 8;

export function isAtPlace(pin: Pin, here: Pin): boolean {
  const isNear =
    typeof pin.seconds !== "number" || Math.abs(pin.seconds - (here.seconds ?? pin.seconds)) <= NEAR_SECONDS;
  const isInWhole = pin.place === "course:" && here.place.startsWith("course:");
  return isInWhole || (pin.place === here.place && isNear && (!pin.page || !here.page || pin.page === here.page));
}

/** The place of the section that an element is in. */
export function sectionAt(element: Element): string | undefined {
  const panel = element.closest(".tab-panel");
  const isAbove = (heading: Element): boolean =>
    heading.contains(element) || Boolean(heading.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING);
  const heading = [...(panel?.querySelectorAll(HEADINGS) ?? [])].findLast(isAbove);
  return panel ? `text:${panel.id}:${heading ? wordsOf(heading) : ""}` : undefined;
}

/** The player, figure or heading of a place. A heading that has been reworded gives way to its panel. */
export function elementOf({ place }: Pin): HTMLElement | null {
  const [, kind, id = "", words] = /^(\w+):([^:]*):?(.*)/s.exec(place) ?? [];
  if (kind === "course") return document.querySelector(COURSE);
  if (kind === "piece") return document.getElementById(`piece-${id}`);
  const panel = document.getElementById(id);
  return [...(panel?.querySelectorAll<HTMLElement>(HEADINGS) ?? [])].find((one) => wordsOf(one) === words) ?? panel;
}

/** What a marker is measured against. Text flows differently for each reader, so it takes none. */
export function screenOf(pin: Pin): HTMLElement | null {
  if (!/^(course|piece):/.test(pin.place)) return null;
  return elementOf(pin)?.querySelector(".player-screen, .recording, picture") ?? null;
}

function wordsOf(heading: Element): string {
  return (heading.textContent ?? "").replace(/\s+/g, " ").trim().slice(0, 200);
}
