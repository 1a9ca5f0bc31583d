import { expect, test } from "vitest";
import { barsFor } from "../../app/domain/projects/impact";

test.each([
  ["40%", "80", [0.4, 0.8]],
  ["$12,000", "$3,000", [1, 0.25]],
  ["1,5 h", "3 h", [0.5, 1]],
  ["1 200,50 €", "2 401 €", [0.5, 1]],
  ["2 hours", "1 hour", [1, 0.5]],
  ["2 hours", "30 minutes", undefined],
  ["2k", "900", undefined],
  ["3 of 7", "6 of 7", undefined],
  ["-5", "10", undefined],
  ["slow", "fast", undefined],
  ["0", "0", undefined],
])("%s and %s are drawn as %j", (before, after, bars) => {
  expect(barsFor({ before, after })).toEqual(bars);
});
