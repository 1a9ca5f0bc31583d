import type { z } from "zod";
import { line, oneOf, textOf } from "../fields";
import { MAX_OWN_METRICS, METRIC_NAMES, METRICS, type Measure } from "./impact";

/** A form holds each measure as several fields, whose names start with one of these. */
export const OWN_SLOTS = Array.from({ length: MAX_OWN_METRICS }, (_, index) => `metric${index + 1}`);

const SLOTS: [slot: string, label: string][] = [
  ...METRIC_NAMES.map((name): [string, string] => [name, METRICS[name].label]),
  ...OWN_SLOTS.map((slot, index): [string, string] => [slot, `Your metric ${index + 1}`]),
];

export const MEASURE_FIELDS: Record<string, z.ZodType<string>> = Object.fromEntries(
  SLOTS.flatMap(([slot, label]) => [
    ...(OWN_SLOTS.includes(slot)
      ? [
          [`${slot}_label`, line(`${label}: the name`, 80)],
          [slot, line(`${label}: the figure`, 60)],
        ]
      : []),
    [`${slot}_before`, line(`${label}: before`, 40)],
    [`${slot}_after`, line(`${label}: after`, 40)],
    [
      `${slot}_level`,
      line(`${label}: the level`, 10).refine(
        (level) => /^[1-4]?$/.test(level),
        `${label}: the Kirkpatrick level must be 1, 2, 3 or 4.`,
      ),
    ],
    [`${slot}_basis`, oneOf(`${label}: the basis`, ["measured", "projected", ""], "")],
  ]),
);

export function measuresIn(form: object): Measure[] {
  return SLOTS.map(([slot]) => measureIn(form, slot)).filter(({ name, ...said }) => Object.values(said).some(Boolean));
}

/** The way back. Every field is given, so that the result replaces whatever was there. */
export function measureValues(measures: Partial<Measure>[]): Record<string, unknown> {
  const own = measures.filter(({ name }) => !name);
  const values = SLOTS.flatMap(([slot]) => {
    const measure = OWN_SLOTS.includes(slot)
      ? own[OWN_SLOTS.indexOf(slot)]
      : measures.find(({ name }) => name === slot);
    return (["label", "value", "before", "after", "level", "basis"] as const).map((part) => [
      part === "value" ? slot : `${slot}_${part}`,
      measure?.[part] ?? "",
    ]);
  });
  return Object.fromEntries(values.filter(([field]) => String(field) in MEASURE_FIELDS));
}

/** A measure that could not be shown is an error, so that nothing typed is silently hidden. */
export function incompleteMeasures(form: object): [field: string, message: string][] {
  return SLOTS.flatMap(([slot, label]): [string, string][] => {
    const { name, label: own, before, after, value } = measureIn(form, slot);
    const hasFigure = Boolean(after) || (name ? textOf(Reflect.get(form, name)) : value) !== "";
    if (!name && !own && hasFigure) return [[`${slot}_label`, `${label} needs a name.`]];
    return (own || before) && !hasFigure ? [[slot, `${own || label} needs a figure, or an “after”.`]] : [];
  });
}

export function measureIn(form: object, slot: string): Measure {
  const read = (field: string): string => textOf(Reflect.get(form, field));
  const name = METRIC_NAMES.find((standard) => standard === slot);
  return {
    name,
    label: name ? "" : read(`${slot}_label`),
    value: name ? "" : read(slot),
    before: read(`${slot}_before`),
    after: read(`${slot}_after`),
    level: (Number(read(`${slot}_level`)) || null) as Measure["level"],
    basis: read(`${slot}_basis`) as Measure["basis"],
  };
}
