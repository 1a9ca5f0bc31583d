import { createHash } from "node:crypto";
import { type LabelKind, labelKey } from "../labels/labels";
import { runsOf } from "./words";

// Filters are tokens in the index's `facets` column, so one FTS5 query answers a search with any filters.

export const EVERY_PROJECT = "all";
export const FEATURED = "featured";

export function labelFacet(kind: LabelKind, name: string): string {
  return kind + digest(labelKey(name));
}

export function yearFacet(year: number): string {
  return `year${year}`;
}

export function exactTitleFacet(title: string): string {
  return `title${digest(runsOf(title).flat().join(""))}`;
}

function digest(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 14);
}
