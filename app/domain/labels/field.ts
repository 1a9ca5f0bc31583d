import { z } from "zod";
import { tidyLine } from "../fields";
import { canonicalLabels, type LabelKind } from "./labels";

const MOST_LABELS = 30;
const LONGEST_LABEL = 60;

const given = z.union([z.string(), z.object({ name: z.string() }).transform(({ name }) => name)]);

/** Takes one name, a list of names, or a list of `{ name }` records. */
export function labelsField(kind: LabelKind, label: string) {
  return z
    .preprocess(
      (value) => [value ?? []].flat(),
      z.array(z.unknown()).max(500, `${label} can have at most ${MOST_LABELS} entries.`),
    )
    .refine((list) => list.every((one) => given.safeParse(one).success), {
      message: `${label} must be a list of names.`,
      abort: true,
    })
    .transform((list) =>
      canonicalLabels(
        kind,
        list.map((one) => tidyLine(given.parse(one))),
      ),
    )
    .refine((list) => list.length <= MOST_LABELS, `${label} can have at most ${MOST_LABELS} entries.`)
    .refine(
      (list) => list.every((name) => name.length <= LONGEST_LABEL),
      `Each entry in ${label} must be at most ${LONGEST_LABEL} characters long.`,
    );
}
