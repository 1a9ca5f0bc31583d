export const METRICS = {
  timeSaved: { label: "Time saved", example: "4 hours a learner" },
  costReduced: { label: "Cost reduced", example: "$12,000 a year" },
  engagementIncrease: { label: "Engagement increase", example: "35%" },
  completionRate: { label: "Completion rate", example: "92%" },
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

/** A measure as a visitor sees it. It is worked out on the server, to keep that code out of public pages. */
export interface Tile extends Measure {
  bars?: [before: number, after: number];
}

export interface Impact {
  /** Sanitised HTML. */
  summary: string;
  metrics: Partial<Record<MetricName, string | number>>;
  measures: Measure[];
  tags: string[];
}

export function hasImpact({ summary, tags, metrics, measures }: Impact): boolean {
  const figures = [...Object.values(metrics), ...measures.flatMap(({ value, after }) => [value, after])];
  return summary !== "" || tags.length > 0 || figures.some((figure) => figure || figure === 0);
}
