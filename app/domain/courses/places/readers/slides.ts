import { valueAt } from "../../reading/tools/tool";
import { MAX_PLACES } from "../place";

const MAX_WORDS_LENGTH = 60;

/** The list at a path in JSON that may be anything. */
export function listAt(json: unknown, ...keys: string[]): unknown[] {
  const value = valueAt(json, ...keys);
  return Array.isArray(value) ? value : [];
}

export function slidesAt(json: unknown, ...keys: string[]): unknown[] {
  return listAt(json, ...keys).slice(0, MAX_PLACES);
}

/** Most slides are given no title, so their number and first words stand for one. */
export function slideTitle(index: number, title: string | undefined, text = ""): string {
  const words = text.slice(0, 2000).replace(/\s+/g, " ").trim();
  const start =
    words.length > MAX_WORDS_LENGTH
      ? `${words
          .slice(0, MAX_WORDS_LENGTH)
          .toWellFormed()
          .replace(/\uFFFD$| \S{0,15}$/, "")}…`
      : words;
  return title?.trim() || `Slide ${index + 1}${start && `: ${start}`}`;
}
