import { createHash } from "node:crypto";
import { type LabelKind, labelKey } from "../labels/labels";
import { splitPhrases } from "./words";

// Filters are tokens in the index, so one FTS5 query answers a search with any of them. No word can hold their `¤`.

export const EVERY_PROJECT = "¤a";
export const FEATURED = "¤f";

export function labelFacet(kind: LabelKind, name: string): string {
  return digest(`${kind} ${labelKey(name)}`);
}

export function yearFacet(year: number): string {
  return `¤y${year}`;
}

export function exactTitleFacet(title: string): string {
  return digest(`title ${splitPhrases(title).flat().join("")}`);
}

/** Short, since each of a token's prefixes is indexed. */
function digest(text: string): string {
  return `¤${createHash("sha256").update(text).digest().readUIntBE(0, 6).toString(36)}`;
}
