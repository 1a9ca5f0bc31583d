// Browsers give a cross-site frame and a tab separate storage, so progress goes from one to the other in the address.

import type { Entries } from "~/domain/courses/places/snapshot";
import { pageUrl } from "./address";
import { countDone } from "./completion";
import { MAX_CARRIED_LENGTH } from "./hash";
import type { Lms } from "./lms";
import { hasStorage, items, ownKeys, PREFIX, withGrant, withoutGrant } from "./saved";

export interface Progress {
  place: string;
  visit: string;
  canContinue: boolean;
}

/** A single-page course can move on without an event. */
const LOOK_MS = 500;

/** Calls `report` whenever the progress has changed. */
export function watchProgress(lms: Lms, report: (progress: Progress) => void): void {
  const { id } = lms.plan;
  let [saved, reported] = [JSON.stringify(entriesOf(id)), ""];

  function look(): void {
    const entries = entriesOf(id);
    if (JSON.stringify(entries) !== saved) items.set(stampKey(id), String(Date.now()));
    saved = JSON.stringify(entries);
    const at = Number(items.get(stampKey(id)));
    // What the course keeps for itself is the first to be left behind.
    const place = [entries, entries.filter(([key]) => key.startsWith(PREFIX))]
      .map((kept) => withoutGrant(JSON.stringify({ at, entries: kept })))
      .find((text) => text.length <= MAX_CARRIED_LENGTH);
    const progress = { place: place ?? "", visit: visitOf(lms), canContinue: canContinue(lms, entries) };
    if (JSON.stringify(progress) !== reported) report(progress);
    reported = JSON.stringify(progress);
  }

  lms.addEventListener("page", () => {
    lms.page()?.defaultView?.addEventListener("hashchange", look);
    look();
  });
  // Until a part has opened, its saved progress has not been read.
  lms.addEventListener(
    "opening",
    () => {
      lms.addEventListener("change", look);
      addEventListener("storage", () => setTimeout(look));
      addEventListener("pagehide", look);
      if (lms.plan.standard === "web") setInterval(look, LOOK_MS);
    },
    { once: true },
  );
}

/** Takes carried progress in place of this storage's, if it is the newer. Anyone can write such an address. */
export function takePlace(id: string, place: string): void {
  const { at, entries } = parse(place);
  if (typeof at !== "number" || !(at > Number(items.get(stampKey(id)))) || !Array.isArray(entries)) return;
  for (const [key] of entriesOf(id)) items.remove(key);
  for (const [key, text] of textEntries(entries)) {
    if (key.startsWith(`${PREFIX}${id}:`)) items.set(key, text);
    else if (!key.startsWith(PREFIX)) items.set(withGrant(key), withGrant(text));
  }
  items.set(stampKey(id), String(Math.min(at, Date.now())));
}

/** Returns the address of the page to open, if it is not the first. */
export function takeVisit(visit: string): string | undefined {
  const { page, session } = parse(withGrant(visit));
  try {
    for (const [key, text] of textEntries(session)) sessionStorage.setItem(key, text);
  } catch {}
  return pageUrl(page);
}

function stampKey(id: string): string {
  return `${PREFIX}${id}:saved-at`;
}

function entriesOf(id: string): Entries {
  const ours = items.keys().filter((key) => key.startsWith(`${PREFIX}${id}:`) && key !== stampKey(id));
  return textEntries([...ours.sort(), ...ownKeys(id)].map((key) => [key, items.get(key)]));
}

/** A course that reports to an LMS finds its own way back. */
function visitOf(lms: Lms): string {
  const page = lms.pageAddress();
  if (lms.plan.standard !== "web" || page === undefined) return "";
  const session = hasStorage() ? ownKeys(lms.plan.id).map((key) => [key, sessionStorage.getItem(key)]) : [];
  const visit = withoutGrant(JSON.stringify({ page, session: textEntries(session) }));
  return visit.length <= MAX_CARRIED_LENGTH / 10 ? visit : "";
}

function canContinue(lms: Lms, entries: Entries): boolean {
  if (lms.plan.standard === "web") return entries.some(([key]) => !key.startsWith(PREFIX));
  return (lms.current > 0 || Boolean(lms.report().bookmark)) && countDone(lms) < lms.plan.parts.length;
}

function parse(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text));
  } catch {
    return {};
  }
}

function textEntries(list: unknown): Entries {
  return Array.isArray(list) ? list.filter((one) => typeof one?.[0] === "string" && typeof one[1] === "string") : [];
}
