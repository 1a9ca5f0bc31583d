import { asClock, readSeconds } from "../durations";
import { type Edition, SCORM_12 } from "./editions";

/** What is saved in place of a value that the engine refused. */
export interface Reading {
  value: string;
  /** Absent where the standard allows the value, and only the engine does not. */
  note?: string;
}

type Reader = (text: string, edition: Edition) => string | undefined;

const MAX_LENGTH = 100;
const CLEARABLE = /\.(location|description|comment)$/;

const READERS: [element: RegExp, read: Reader][] = [
  [/\.score\.(raw|min|max)$|\.weighting$/, (text) => asDecimal(numberIn(text))],
  [/\.score\.scaled$/, (text) => asDecimal(shareIn(text, -1))],
  [/\.progress_measure$/, (text) => asDecimal(shareIn(text, 0))],
  [/\.(session_time|latency)$/, durationIn],
  [/\.time$/, timeOfDayIn],
  [/\.timestamp$/, timestampIn],
];

/** A published course cannot be corrected, so a value is taken wherever its meaning is clear. */
export function readLeniently(element: string, text: string, edition: Edition): Reading | undefined {
  if (text === "") return CLEARABLE.test(element) ? { value: "" } : undefined;
  const [, read] = READERS.find(([pattern]) => pattern.test(element)) ?? [];
  const value = text.length > MAX_LENGTH ? undefined : read?.(text.trim(), edition);
  if (value === undefined) return undefined;
  const fault = value === text ? "as out of range. It was kept" : `as it is written. It was taken to mean ${value}`;
  return { value, note: `A strict LMS would refuse this value ${fault}.` };
}

function numberIn(text: string): number | undefined {
  // “1,250” is a thousand and more to some authors, and little over one to others.
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(text)) return undefined;
  const [, digits] = /^([+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)\s?%?$/i.exec(text.replace(",", ".")) ?? [];
  return digits && Math.abs(Number(digits)) < 1e10 ? Number(digits) : undefined;
}

/** From 2 to 100 is a percentage. A little past either end is rounding, or bonus points. */
function shareIn(text: string, least: number): number | undefined {
  const number = numberIn(text);
  if (number === undefined) return undefined;
  const share = text.endsWith("%") || (number >= 2 && number <= 100) ? number / 100 : number;
  return share < 2 && share > least - 0.01 ? Math.min(Math.max(share, least), 1) : undefined;
}

function asDecimal(number: number | undefined): string | undefined {
  return number?.toFixed(7).replace(/\.?0{1,7}$/, "");
}

function durationIn(text: string, edition: Edition): string | undefined {
  const seconds = readSeconds(text);
  return seconds === undefined || seconds >= 10_000 * 3600 ? undefined : edition.asDuration(seconds);
}

function timeOfDayIn(text: string, edition: Edition): string | undefined {
  const seconds = readSeconds(/(?:^|[T ])(\d+:\d+:[\d.,]+)Z?$/.exec(text)?.[1] ?? "");
  return edition === SCORM_12 && seconds !== undefined && seconds < 86_400 ? asClock(Math.floor(seconds)) : undefined;
}

function timestampIn(text: string): string | undefined {
  const written = /^(\d{4})-(\d\d?)-(\d\d?)[T ](\d\d?):(\d\d?):(\d\d?)(?:[.,]\d+)?(Z|[+-]\d\d(?::?\d\d)?)?$/.exec(text);
  if (!written) return undefined;
  const [year, month, day, ...time] = written.slice(1, 7).map((field) => field.padStart(2, "0"));
  const local = `${year}-${month}-${day}T${time.join(":")}`;
  const zone = written[7]?.replace(/(\d\d)(\d\d)/, "$1:$2");
  // SCORM allows a zone only after a fraction of a second.
  return Number.isNaN(Date.parse(local)) ? undefined : local + (zone ? `.0${zone}` : "");
}
