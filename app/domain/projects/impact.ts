export const METRICS = {
  timeSaved: { label: "Time saved", example: "4 hours a learner", unit: "" },
  costReduced: { label: "Cost reduced", example: "$12,000 a year", unit: "" },
  engagementIncrease: { label: "Engagement increase", example: "35%", unit: "%" },
  completionRate: { label: "Completion rate", example: "92%", unit: "%" },
};

export type MetricName = keyof typeof METRICS;

export const METRIC_NAMES = Object.keys(METRICS) as MetricName[];

export const IMPACT_TAGS = [
  "compliance",
  "engagement",
  "performance",
  "cost-saving",
  "time-saving",
  "retention",
  "adoption",
  "satisfaction",
];

export const KIRKPATRICK = { 1: "Reaction", 2: "Learning", 3: "Behavior", 4: "Results" };

export const MAX_OWN_METRICS = 8;

export interface Measure {
  /** Set for one of the four standard metrics, whose figure is kept in `Impact.metrics`. */
  name?: MetricName;
  label: string;
  value: string;
  before: string;
  after: string;
  level: keyof typeof KIRKPATRICK | null;
  basis: "measured" | "projected" | "";
}

export interface Impact {
  /** Sanitised HTML. */
  summary: string;
  metrics: Partial<Record<MetricName, string | number>>;
  measures: Measure[];
  tags: string[];
}

interface Amount {
  amount: number;
  scale: number;
  unit: string;
  outOf: number;
}

/** Days and weeks are left out, since a day of training is not 24 hours. */
const SCALES: [pattern: RegExp, scale: number, kind?: string][] = [
  [/^(k|thousand)\b/, 1e3],
  [/^(m|million)\b/, 1e6],
  [/^(bn?|billion)\b/, 1e9],
  [/^(s|secs?|seconds?)\b/, 1 / 60, "time"],
  [/^(mins?|minutes?)\b/, 1, "time"],
  [/^(h|hrs?|hours?)\b/, 60, "time"],
];

export function hasImpact(impact: Impact): boolean {
  return impact.summary !== "" || impact.tags.length > 0 || figuresOf(impact).length > 0;
}

/** Every metric that has something to show, the standard ones first. One with no figure of its own shows its “after”. */
export function figuresOf({ metrics, measures }: Impact): Measure[] {
  const standard = METRIC_NAMES.map((name): Measure => {
    const { label, unit } = METRICS[name];
    const { before = "", after = "", level = null, basis = "" } = measures.find((one) => one.name === name) ?? {};
    const [value = "", from = "", to = ""] = [String(metrics[name] ?? ""), before, after].map((text) =>
      withUnit(text, unit),
    );
    // The other three are changes, but a rate is itself the “after”.
    const isAfter = name === "completionRate" && from && /^[\d.,]+\s?%$/.test(value);
    return { name, label, value, before: from, after: to || (isAfter ? value : ""), level, basis };
  });
  return [...standard, ...measures.filter(({ name }) => !name)]
    .map((measure) => ({ ...measure, value: measure.value || measure.after }))
    .filter(({ value }) => value);
}

/** The two lengths of a bar chart, from 0 to 1. Nothing, unless both are amounts of the same thing. */
export function barsFor({ before, after }: Measure): [number, number] | undefined {
  const [from, to] = [parseAmount(before), parseAmount(after)];
  if (!from || !to || (from.unit && to.unit && from.unit !== to.unit)) return undefined;
  // A bare number borrows the other's unit, but “900” beside “2k” could be on either scale.
  const hasBare = [from, to].some(({ unit, scale }) => !unit && scale === 1);
  if (hasBare && Math.max(from.scale, to.scale) >= 1e3) return undefined;
  const [start, end] = hasBare ? [from.amount, to.amount] : [from.amount * from.scale, to.amount * to.scale];
  const longest = Math.max(start, end, from.outOf, to.outOf);
  return longest > 0 ? [start / longest, end / longest] : undefined;
}

function parseAmount(text: string): Amount | undefined {
  const [, prefix = "", digits, outOf, suffix = ""] =
    /^([^\d.−-]*)(\d[\d.,\s]*\d|\d)(?:\s*(?:\/|of|out of)\s*(\d+))?(\D*)$/.exec(text.normalize("NFKC").toLowerCase()) ??
    [];
  if (!digits) return undefined;
  // A last group of exactly three digits is thousands, unless a zero leads or a point stands alone before it.
  const isWhole = /^[1-9]\d{0,2}((,\d{3})+|(\.\d{3}){2,}|(\s\d{3})+)$/.test(digits);
  const amount = Number(
    isWhole ? digits.replace(/\D/g, "") : digits.replace(/\s|[.,](?=.*[.,])/g, "").replace(",", "."),
  );
  const words = suffix.trim();
  const [pattern = "", scale = 1, kind = ""] = SCALES.find(([one]) => one.test(words)) ?? [];
  const unit = `${prefix} ${outOf ?? ""} ${kind} ${words.replace(pattern, "")}`.replace(/s\b|\s/g, "");
  // Without a currency, “m” could be minutes, metres or millions.
  if (/^m\b/.test(words) && !/\p{Sc}/u.test(prefix)) return undefined;
  return { amount, scale, unit, outOf: Number(outOf ?? (unit === "%" ? 100 : 0)) };
}

function withUnit(text: string, unit: string): string {
  return /^-?\d+(\.\d+)?$/.test(text) ? Number(text).toLocaleString("en-US") + unit : text;
}
