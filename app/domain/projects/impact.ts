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

export const MOST_OWN_METRICS = 8;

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
    return { name, label, value, before: from, after: to, level, basis };
  });
  return [...standard, ...measures.filter(({ name }) => !name)]
    .map((measure) => ({ ...measure, value: measure.value || measure.after }))
    .filter(({ value }) => value);
}

/** The two lengths of a bar chart, from 0 to 1. Nothing, unless both are plain amounts of the same thing. */
export function barsFor({ before, after }: Measure): [number, number] | undefined {
  const [from, to] = [amountIn(before), amountIn(after)];
  if (!from || !to || (from.unit && to.unit && from.unit !== to.unit)) return undefined;
  const longest = Math.max(from.amount, to.amount, (from.unit || to.unit) === "%" ? 100 : 0);
  return longest > 0 ? [from.amount / longest, to.amount / longest] : undefined;
}

function amountIn(text: string): { amount: number; unit: string } | undefined {
  const [, prefix = "", digits, suffix = ""] =
    /^([^\d.−-]*)(\d[\d.,\s]*\d|\d)(\D*)$/.exec(text.normalize("NFKC")) ?? [];
  if (!digits) return undefined;
  // A last group of exactly three digits is thousands, unless a zero leads or a point stands alone before it.
  const isWhole = /^[1-9]\d{0,2}((,\d{3})+|(\.\d{3}){2,}|(\s\d{3})+)$/.test(digits);
  const amount = Number(
    isWhole ? digits.replace(/\D/g, "") : digits.replace(/\s|[.,](?=.*[.,])/g, "").replace(",", "."),
  );
  const unit = (prefix + suffix).toLowerCase().replace(/s\b|\s/g, "");
  // “2k” beside a bare “900” is not 2 beside 900.
  return /^(k|m|bn?)\b/.test(suffix.trim().toLowerCase()) ? undefined : { amount, unit };
}

function withUnit(text: string, unit: string): string {
  return /^-?\d+(\.\d+)?$/.test(text) ? Number(text).toLocaleString("en-US") + unit : text;
}
