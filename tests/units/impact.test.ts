import { expect, test } from "vitest";
import { barsFor } from "~/domain/projects/changes";
import { figuresOf } from "~/domain/projects/figures";

test.each([
  ["40%", "80", [0.4, 0.8]],
  ["$12,000", "$3,000", [1, 0.25]],
  ["1,5 h", "3 h", [0.5, 1]],
  ["1 200,50 €", "2 401 €", [0.5, 1]],
  ["2 hours", "1 hour", [1, 0.5]],
  ["2 hours", "30 minutes", [1, 0.25]],
  ["4", "2 hours", [1, 0.5]],
  ["4", "30 min", undefined],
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

test.each([
  ["costReduced", "$50,000", "$45,000", "", "$5,000"],
  ["costReduced", "50000", "45000", "", "5,000"],
  ["costReduced", "$50,000", "45000", "", "$5,000"],
  ["costReduced", "$50,000", "45", "", ""],
  ["costReduced", "$50k", "$45", "", ""],
  ["costReduced", "$50,000", "0", "", "$50,000"],
  ["costReduced", "$50k", "$45,500", "", "$4.5k"],
  ["costReduced", "$1.2M", "$900k", "", "$300k"],
  ["costReduced", "£2 million", "£1,999,999", "", "£1"],
  ["costReduced", "$19.99", "$9.49", "", "$10.50"],
  ["costReduced", "50.000 €", "45.000 €", "", "5.000 €"],
  ["costReduced", "50.000 €", "45k €", "", "5k €"],
  ["costReduced", "1.200,50 €", "900 €", "", "300,50 €"],
  ["costReduced", "50 000 kr", "45 000 kr", "", "5 000 kr"],
  ["costReduced", "1,5 Mio. €", "1,2 Mio. €", "", "300.000 €"],
  ["costReduced", "CHF 12'000", "CHF 9'500", "", "CHF 2'500"],
  ["costReduced", "₹5,00,000", "₹4,50,000", "", "₹50,000"],
  ["costReduced", "EUR 900", "700 €", "", "200 €"],
  ["costReduced", "$50,000 a year", "$45,000/yr", "", "$5,000 a year"],
  ["costReduced", "$50,000 a year", "$3,000 a month", "", ""],
  ["costReduced", "$50,000 CAD", "$45,000 USD", "", ""],
  ["costReduced", "$50,000", "€45,000", "", ""],
  ["costReduced", "$3.499", "$3.199", "", ""],
  ["costReduced", "1.200", "900", "", ""],
  ["costReduced", "$45,000", "$50,000", "", ""],
  ["costReduced", "$500", "$500", "", ""],
  ["costReduced", "about $500", "about $300", "", ""],
  ["costReduced", "$500+", "$300+", "", ""],
  ["costReduced", "-$500", "$300", "", ""],
  ["costReduced", "", "$45,000", "", ""],
  ["costReduced", "$50,000", "$45,000", "10%", "10%"],
  ["costReduced", "$50,000", "$45,000", "5000", "$5,000"],
  ["costReduced", "$50,000", "$44,900", "$5k", "$5k"],
  ["costReduced", "$50,000", "$45,000", "$45,000", ""],
  ["costReduced", "$50,000", "$45,000", "$45,000 a year", ""],
  ["costReduced", "$45,000", "$50,000", "$5,000", ""],
  ["costReduced", "", "", "50.000", "50.000"],
  ["timeSaved", "4 hours", "30 min", "", "3.5 hours"],
  ["timeSaved", "4h", "20m", "", "3 hours 40 min"],
  ["timeSaved", "1h30", "45 minutes", "", "45 min"],
  ["timeSaved", "2 hours 15 minutes", "1 hr 15 min", "", "1 hour"],
  ["timeSaved", "1,5 h", "0,25 h", "", "1,25 hours"],
  ["timeSaved", "2 min", "45 s", "", "1.25 min"],
  ["timeSaved", "190 min", "25 min", "", "165 min"],
  ["timeSaved", "4 hours per learner", "1 hour a learner", "", "3 hours per learner"],
  ["timeSaved", "3 days", "2 days", "", "1 day"],
  ["timeSaved", "3 weeks", "1 week", "", "2 weeks"],
  ["timeSaved", "2 days", "3 hours", "", ""],
  ["timeSaved", "90", "1 hour", "", ""],
  ["timeSaved", "1,250 h", "0,5 h", "", ""],
  ["timeSaved", "3-4 hours", "1 hour", "", ""],
  ["timeSaved", "1 1/2 hours", "1/2 hour", "", ""],
  ["timeSaved", "4 and a half days", "2 and a half days", "", ""],
  ["timeSaved", "1:30", "0:45", "", ""],
  ["timeSaved", "30 min", "4 hours", "", ""],
  ["timeSaved", "4 hours", "30 min", "30 min", ""],
  ["timeSaved", "4 hours", "30 min", "700 hours a year", "700 hours a year"],
  ["engagementIncrease", "120", "300", "", "150%"],
  ["engagementIncrease", "120 posts", "160 posts", "", "33.3%"],
  ["engagementIncrease", "40%", "60%", "", "20 percentage points"],
  ["engagementIncrease", "40%", "60%", "50%", "50%"],
  ["engagementIncrease", "40%", "60%", "20%", "20 percentage points"],
  ["engagementIncrease", "120", "300", "180", "150%"],
  ["engagementIncrease", "120", "300", "300%", ""],
  ["engagementIncrease", "0", "300", "", ""],
  ["engagementIncrease", "300", "120", "", ""],
  ["engagementIncrease", "40%", "300", "", ""],
  ["engagementIncrease", "", "", "35", "35%"],
  ["completionRate", "61", "92", "", "92%"],
  ["completionRate", "30 of 50", "45 of 50", "", "45 of 50"],
  ["completionRate", "80", "300", "", ""],
  ["completionRate", "0.61", "0.92", "", ""],
  ["completionRate", "61%", "85%", "92", ""],
])("%s from “%s” to “%s”, typed as “%s”, has the headline “%s”", (name, before, after, typed, headline) => {
  const [figure] = figuresOf({ metrics: { [name]: typed }, measures: [{ name, before, after }] });
  expect(figure.value).toBe(headline);
});

test.each(["engagementIncrease", "completionRate"])("counts under %s get no percent sign", (name) => {
  const figures = figuresOf({ metrics: {}, measures: [{ name, before: "80", after: "300" }] });
  expect(figures).toMatchObject([{ before: "80", after: "300" }]);
});

test("a member's own metric has only the headline that they typed", () => {
  const own = { label: "Support costs cut", value: "", before: "$900", after: "$700" };
  const measures = [own, { ...own, value: "A fifth" }];
  expect(figuresOf({ metrics: {}, measures })).toMatchObject(measures);
});
