import { z } from "zod";
import { normaliseLine } from "../fields";
import { canonicalLabels, type LabelKind } from "./labels";

const MAX_LABELS = 30;
const MAX_LABEL_LENGTH = 60;
/** Repeats and stray spaces are forgiven, so this is well above what is kept. */
const MAX_TOTAL_LENGTH = 8000;

const given = z.union([z.string(), z.object({ name: z.string() }).transform(({ name }) => name)]);

/** Takes one name, a list of names, or a list of `{ name }` records. */
export function labelsField(kind: LabelKind, label: string) {
  return z
    .preprocess(
      (value) => [value ?? []].flat(),
      z.array(z.unknown()).max(500, `${label} can have at most ${MAX_LABELS} entries.`),
    )
    .refine((list) => list.every((one) => given.safeParse(one).success), {
      message: `${label} must be a list of names.`,
      abort: true,
    })
    .refine((list) => list.reduce((sum: number, one) => sum + given.parse(one).length, 0) <= MAX_TOTAL_LENGTH, {
      message: `${label} can have at most ${MAX_LABELS} entries, of ${MAX_LABEL_LENGTH} characters each.`,
      abort: true,
    })
    .transform((list) =>
      canonicalLabels(
        kind,
        list.map((one) => normaliseLine(given.parse(one))),
      ),
    )
    .refine((list) => list.length <= MAX_LABELS, `${label} can have at most ${MAX_LABELS} entries.`)
    .refine(
      (list) => list.every((name) => name.length <= MAX_LABEL_LENGTH),
      `Each entry in ${label} must be at most ${MAX_LABEL_LENGTH} characters long.`,
    );
}
