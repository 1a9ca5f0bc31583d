import { BUILT_IN_TAGS, BUILT_IN_TOOLS, TOOL_ALIASES } from "./built-in";
import { foldText } from "./folding";

export type LabelKind = "tag" | "tool";

export const BUILT_IN: Record<LabelKind, string[]> = { tag: BUILT_IN_TAGS, tool: BUILT_IN_TOOLS };

const VENDOR_PREFIX = /^(articulate|adobe|microsoft|ms|techsmith)\s+/i;
const VERSION = /\s*(360|classic|cc|v?\d{1,2}(\.\d+)?|20\d\d)$/i;

/** The same for spellings that differ only in case, accents, spaces or hyphens. */
export function labelKey(name: string): string {
  return foldText(name).replace(/[\s_'’-]+/g, "");
}

const byKey = (pairs: [string, string][]): Map<string, string> =>
  new Map(pairs.map(([as, name]) => [labelKey(as), name]));

const KNOWN: Record<LabelKind, Map<string, string>> = {
  tag: byKey(BUILT_IN_TAGS.map((name) => [name, name])),
  tool: byKey([
    ...Object.entries(TOOL_ALIASES),
    ...BUILT_IN_TOOLS.flatMap((name): [string, string][] => [
      [name, name],
      [name.replace(VENDOR_PREFIX, "").replace(/^\d+$/, name), name],
    ]),
  ]),
};

/** "storyline", "Storyline 360" and "Articulate Storyline" are one tool. A name that is not built in stays as typed. */
export function canonicalLabel(kind: LabelKind, typed: string): string {
  const name = typed.replace(/\s+/g, " ").trim();
  const forms =
    kind === "tool"
      ? [
          name,
          name.replace(VENDOR_PREFIX, ""),
          name.replace(VERSION, ""),
          name.replace(VENDOR_PREFIX, "").replace(VERSION, ""),
        ]
      : [name];
  return forms.map((form) => KNOWN[kind].get(labelKey(form))).find(Boolean) ?? name;
}

export function withoutVendor(name: string): string {
  return name.replace(VENDOR_PREFIX, "");
}

/** Commas separate labels, as they do in the search's query string. */
export function canonicalLabels(kind: LabelKind, typed: string[]): string[] {
  const labels = new Map<string, string>();
  for (const name of [...new Set(typed.flatMap((text) => text.split(/[,;，、\n]/)))].map((one) =>
    canonicalLabel(kind, one),
  )) {
    const key = labelKey(name);
    if (key && !labels.has(key)) labels.set(key, name);
  }
  return [...labels.values()];
}

/** People search for Articulate's tools by their "360" names too. */
export function searchableLabel(name: string): string {
  return /^Articulate (Storyline|Rise)$/.test(name) ? `${name} 360` : name;
}
