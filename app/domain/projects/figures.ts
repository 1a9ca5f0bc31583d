import { type Amount, readAmount } from "./amounts";
import { barsFor, type Change, changeBetween, writeDifference } from "./changes";
import { type Impact, METRIC_NAMES, METRICS, type Measure, type MetricName, type Tile } from "./impact";
import { writeNumeral } from "./numerals";

/** Every metric that has something to show, the standard ones first. */
export function figuresOf({ metrics, measures }: Pick<Impact, "metrics" | "measures">): Tile[] {
  const standard = METRIC_NAMES.map((name): Measure => {
    const { before = "", after = "", level = null, basis = "" } = measures.find((one) => one.name === name) ?? {};
    return { name, label: "", value: String(metrics[name] ?? ""), before, after, level, basis };
  });
  return [...standard, ...measures.filter(({ name }) => !name)]
    .filter(({ value, after }) => value || after)
    .map(figureOf);
}

/**
 * A measure as a visitor sees it. Its `value` is the headline, which is empty when there is any doubt. A member's own
 * label may name a level or a change, so no headline is worked out for it.
 */
export function figureOf(measure: Measure): Tile {
  const { name } = measure;
  if (!name) return { ...measure, bars: barsFor(measure) };
  const [typed = "", before = "", after = ""] = [measure.value, measure.before, measure.after].map((text) =>
    /^[1-9]\d{3,12}$/.test(text) ? writeNumeral(Number(text), []) : text,
  );
  const shown =
    name === "completionRate"
      ? rateOf(typed, before, after)
      : { before, after, value: headlineOf(name, typed, before, after) };
  return { ...measure, label: METRICS[name].label, ...shown, bars: barsFor(shown) };
}

/** The other three are changes, but a rate is itself the “after”. */
function rateOf(...texts: [typed: string, before: string, after: string]): Pick<Measure, "value" | "before" | "after"> {
  // A number over 100 is a count of people, and 0.92 may be a fraction.
  const withPercent = (list: string[]): string[] => {
    const numbers = list.map(readAmount).filter((one) => one && one.kind !== "percent");
    const isPercent = numbers.every((one) => one && !one.unit && one.value <= 100 && (one.value >= 1 || !one.value));
    return list.map((text) => (isPercent && isBare(text) ? `${text}%` : text));
  };
  const [typed = "", before = "", given = ""] = [...withPercent(texts.slice(0, 1)), ...withPercent(texts.slice(1))];
  const [claim, end] = [readAmount(typed), readAmount(given)];
  const after = given || (before && claim?.kind === "percent" ? typed : "");
  const isContradicted =
    claim?.kind === "percent" && end?.outOf && !roundsTo((100 * end.value) / end.outOf, claim.value);
  return { before, after, value: isContradicted ? "" : typed || (end?.outOf ? given : "") };
}

function headlineOf(name: MetricName, typed: string, before: string, after: string): string {
  const isRise = name === "engagementIncrease";
  const change = changeBetween(before, after);
  if (!change) return isRise && isBare(typed) ? `${typed}%` : typed;

  const [from, to] = change;
  const gain = isRise ? to.value - from.value : from.value - to.value;
  if (gain <= 0) return "";
  const percent = (100 * gain) / from.value;
  const isRelative = isRise && from.kind !== "percent";
  const isScore = from.kind === "count" && from.outOf > 0;
  const worked = isRelative ? writePercent(percent, change) : isScore ? "" : writeDifference(change);

  const claim = readAmount(typed);
  if (!claim) return typed || worked;
  const isGain = roundsTo(gain / claim.scale, claim.value / claim.scale);
  const isPercent = roundsTo(percent, claim.value);
  // A true figure gives way to the worked one if it lacks a unit, or calls percentage points “%”.
  if (claim.kind === "percent") return isPercent ? typed : isGain && from.kind === "percent" ? worked : "";
  if (!claim.unit && !claim.per)
    return isGain || roundsTo(gain / from.scale, claim.value) || (isRise && isPercent) ? worked : "";
  return isGain || isOtherMeasure(claim, change) ? typed : "";
}

/** “200 hours a year” beside the hours of one course cannot be checked, unless it only repeats one of them. */
function isOtherMeasure(claim: Amount, [from, to]: Change): boolean {
  return (
    (claim.per !== from.per || (claim.unit !== from.unit && from.unit !== "")) &&
    claim.value !== from.value &&
    claim.value !== to.value
  );
}

function writePercent(percent: number, change: Change): string {
  const rounded = Number(percent.toFixed(1));
  return rounded > 0 && rounded < Infinity ? `${writeNumeral(rounded, change)}%` : "";
}

function roundsTo(exact: number, typed: number): boolean {
  return (
    Math.abs(exact - typed) <= exact / 10 &&
    [1, 2, 3, 4, 5, 6, 12].some((digits) => Number(exact.toPrecision(digits)) === Number(typed.toPrecision(12)))
  );
}

function isBare(text: string): boolean {
  return /^[+-]?\d+([.,]\d+)?$/.test(text);
}
