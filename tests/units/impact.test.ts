import { expect, test } from "vitest";
import { barsFor, figuresOf } from "../../app/domain/projects/impact";

test.each([
  ["40%", "80", [0.4, 0.8]],
  ["$12,000", "$3,000", [1, 0.25]],
  ["1,5 h", "3 h", [0.5, 1]],
  ["1 200,50 €", "2 401 €", [0.5, 1]],
  ["2 hours", "1 hour", [1, 0.5]],
  ["2 hours", "30 minutes", [1, 0.25]],
  ["4", "2 hours", [1, 0.5]],
  ["2 days", "3 hours", undefined],
  ["$120k", "$30,000", [1, 0.25]],
  ["$2M a year", "$500K a year", [1, 0.25]],
  ["$120k", "€30k", undefined],
  ["2m", "30k", undefined],
  ["2k", "900", undefined],
  ["3 of 8", "6 out of 8", [0.375, 0.75]],
  ["2.5/5", "4", [0.5, 0.8]],
  ["3/5", "8/10", undefined],
  ["-5", "10", undefined],
  ["slow", "fast", undefined],
  ["0", "0", undefined],
])("%s and %s are drawn as %j", (before, after, bars) => {
  expect(barsFor({ before, after })).toEqual(bars);
});

test("a completion rate is its own “after”, and a saving is not", () => {
  const figures = figuresOf({
    metrics: { timeSaved: "3 hours", completionRate: 92 },
    measures: [
      { name: "timeSaved", before: "4 hours" },
      { name: "completionRate", before: "61" },
    ],
  });
  expect(figures.map(barsFor)).toEqual([undefined, [0.61, 0.92]]);
});
