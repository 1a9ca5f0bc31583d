import { type Amount, readPair } from "./amounts";
import { writeNumeral } from "./numerals";

export type Change = [from: Amount, to: Amount];

/** Nothing, unless both are certainly amounts of the same thing. */
export function changeBetween(before: string, after: string): Change | undefined {
  const [from, to] = readPair(before, after) ?? [];
  if (!from || !to) return undefined;
  if (from.unit === to.unit && from.per === to.per && !isOtherScale(from, to)) return [from, to];
  // A bare nought is nought of anything. “45000” beside “$50,000” is money, but “45” may be thousands.
  const borrow = (bare: Amount, other: Amount): Amount | undefined =>
    !bare.unit &&
    !bare.per &&
    (bare.value === 0 || (other.kind === "money" && !other.per && isNear(bare.value, other.value)))
      ? { ...other, value: bare.value }
      : undefined;
  const [start, end] = [borrow(from, to), borrow(to, from)];
  return start ? [start, to] : end && [from, end];
}

/** The two lengths of a bar chart, from 0 to 1. */
export function barsFor({ before, after }: { before: string; after: string }): [number, number] | undefined {
  const [from, to] = changeBetween(before, after) ?? likelyChange(before, after) ?? [];
  if (!from || !to) return undefined;
  const longest = Math.max(from.value, to.value, from.outOf, to.outOf);
  return longest > 0 ? [from.value / longest, to.value / longest] : undefined;
}

/** How far apart the two are, written as they were. */
export function writeDifference(change: Change): string {
  const [larger, smaller] = [...change].sort((one, other) => other.scale - one.scale) as Change;
  const size = Number(Math.abs(larger.value - smaller.value).toFixed(6));
  const { kind, written } = larger;
  if (kind === "percent") return `${writeNumeral(size, change)} percentage point${size === 1 ? "" : "s"}`;
  if (kind === "time") return writeTime(size, larger.scale, change) + written.per;

  const model = [larger, smaller].find(({ scale }) => size >= scale && size % (scale / 100) === 0 && scale > 1);
  const count = size / (model?.scale ?? 1);
  const { prefix, suffix } = (model ?? smaller).written;
  const cents = kind === "money" && !model && !Number.isInteger(count) ? 2 : 0;
  const unit = suffix.replace(/\b(day|week|month|year)s?$/, count === 1 ? "$1" : "$1s");
  return prefix + writeNumeral(count, change, cents) + (model?.written.scale ?? "") + unit + written.per;
}

function writeTime(seconds: number, scale: number, change: Change): string {
  const count = seconds / scale;
  if (count < 1 && scale > 1) return writeTime(seconds, scale / 60, change);
  const remainder = scale > 1 && seconds % (scale / 4) ? seconds % scale : 0;
  const shown = remainder ? Math.floor(count) : count;
  const unit = scale === 60 ? "min" : (scale > 1 ? "hour" : "second") + (shown === 1 ? "" : "s");
  return `${writeNumeral(shown, change)} ${unit}${remainder ? ` ${writeTime(remainder, scale / 60, change)}` : ""}`;
}

/** Enough for bars, but not for a figure: “4” beside “2 hours” is taken as hours. Beside minutes it may be hours too. */
function likelyChange(before: string, after: string): Change | undefined {
  const pair = readPair(before, after);
  const [bare, other] = [pair?.find(({ unit }) => !unit), pair?.find(({ unit }) => unit)];
  if (!pair || !bare || !other || bare.scale > 1 || other.scale === 60) return undefined;
  const value = bare.value * other.scale;
  return isNear(value, other.value)
    ? (pair.map((one) => (one === bare ? { ...other, value } : one)) as Change)
    : undefined;
}

/** “45” beside “50k” could be on either scale. */
function isOtherScale(from: Amount, to: Amount): boolean {
  if (from.kind === "time" || (from.kind === "money" && isNear(from.value, to.value))) return false;
  return from.scale !== to.scale && [from, to].some(({ value }) => value > 0 && value < 1e3);
}

function isNear(one: number, other: number): boolean {
  return Math.max(one, other) <= 10 * Math.min(one, other);
}
