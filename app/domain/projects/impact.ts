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

export interface Impact {
  /** Sanitised HTML. */
  summary: string;
  metrics: Partial<Record<MetricName, string | number>>;
  tags: string[];
}

export function hasImpact({ summary, metrics, tags }: Impact): boolean {
  return summary !== "" || tags.length > 0 || Object.keys(metrics).length > 0;
}
