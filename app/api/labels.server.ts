import { BUILT_IN, canonicalLabels, type LabelKind, labelKey } from "~/domain/labels/labels";
import { labelsInUse } from "~/domain/search/options.server";

const MAX_LABELS_LISTED = 500;

/** The built-in labels, then the others on listed projects. */
export function labelsJson(kind: LabelKind): { id: string; name: string }[] {
  return canonicalLabels(kind, [...BUILT_IN[kind], ...labelsInUse(kind, MAX_LABELS_LISTED)]).map((name) => ({
    id: labelKey(name),
    name,
  }));
}
