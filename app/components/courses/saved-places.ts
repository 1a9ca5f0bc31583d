import { MAX_CARRIED_LENGTH } from "~/stage/hash";

/** A copy of what the stage saved. The cover reads it before there is a stage to ask, and Safari may forget the stage's own. */
export interface SavedPlace {
  id: string;
  place: string;
  canContinue: boolean;
}

const KEY = "coursefolio:places";
/** Drafts share this storage, and must find room in it. */
const MAX_TOTAL_LENGTH = 4 * MAX_CARRIED_LENGTH;

export function savedPlaces(): SavedPlace[] {
  try {
    return [...JSON.parse(localStorage.getItem(KEY) ?? "[]")];
  } catch {
    return [];
  }
}

export function savePlace(latest: SavedPlace): void {
  const places = [latest, ...savedPlaces().filter(({ id }) => id !== latest.id)];
  while (JSON.stringify(places).length > MAX_TOTAL_LENGTH) places.pop();
  try {
    localStorage.setItem(KEY, JSON.stringify(places));
  } catch {}
}
