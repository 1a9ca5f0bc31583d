import { BUILT_IN, canonicalLabels, type LabelKind, labelKey } from "~/domain/labels/labels";
import { labelsInUse } from "~/domain/search/searching.server";

const MOST_IN_USE = 500;

/** The built-in labels, then the others on listed projects. */
export function labelsJson(kind: LabelKind): { id: string; name: string }[] {
  return canonicalLabels(kind, [...BUILT_IN[kind], ...labelsInUse(kind, MOST_IN_USE)]).map((name) => ({
    id: labelKey(name),
    name,
  }));
}
