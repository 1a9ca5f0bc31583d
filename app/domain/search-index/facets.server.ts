import { createHash } from "node:crypto";
import { prepared } from "~/platform/database.server";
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

// A `glob` here would replace the bounds with its own, wider ones, and every year's entries would be read.
const termsBetween = prepared(({ $client }) =>
  $client
    .prepare<[string, string], string>(
      "select term from project_search_terms where term >= ? and term <= ? order by term",
    )
    .pluck(),
);

/** Oldest first. It reads only those years' entries, where asking the projects' table would read every row. */
export function yearsIndexedOutside(first: number, last: number): { earlier: number[]; later: number[] } {
  return { earlier: yearsBetween(1900, first - 1), later: yearsBetween(last + 1, 2099) };
}

/** A digest can sort among the years. */
function yearsBetween(first: number, last: number): number[] {
  return termsBetween()
    .all(yearFacet(first), yearFacet(last))
    .filter((term) => /^¤y\d{4}$/.test(term))
    .map((term) => Number(term.slice(2)));
}

export function exactTitleFacet(title: string): string {
  return digest(`title ${splitPhrases(title).flat().join("")}`);
}

/** Short, since each of a token's prefixes is indexed. */
function digest(text: string): string {
  return `¤${createHash("sha256").update(text).digest().readUIntBE(0, 6).toString(36)}`;
}
