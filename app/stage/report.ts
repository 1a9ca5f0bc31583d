import type { Score } from "./xapi/statement";

export interface Question {
  text: string;
  answer: string;
  isCorrect?: boolean;
}

/** What a course has told the LMS about one part, in terms that every standard shares. */
export interface Report {
  isStarted: boolean;
  isComplete: boolean;
  isPassed?: boolean;
  score?: Score;
  seconds?: number;
  bookmark?: string;
  questions: Question[];
}

export const NO_REPORT: Report = { isStarted: false, isComplete: false, questions: [] };

export type Status = "Not started" | "Viewed" | "In progress" | "Completed" | "Passed" | "Failed";

export function statusOf({ isStarted, isComplete, isPassed }: Report, isVisited: boolean): Status {
  if (isPassed !== undefined) return isPassed ? "Passed" : "Failed";
  if (isComplete) return "Completed";
  return isStarted ? "In progress" : isVisited ? "Viewed" : "Not started";
}

/** “80%”, “80% (8 of 10)” or “8 points”. */
export function scoreText({ scaled, raw, min, max }: Score = {}): string | undefined {
  const round = (value: number): number => Number(value.toFixed(1));
  const hasRange = raw != null && max != null && max > (min ?? 0);
  const share = scaled ?? (hasRange ? (raw - (min ?? 0)) / (max - (min ?? 0)) : undefined);
  if (share === undefined) return raw == null ? undefined : `${round(raw)} ${raw === 1 ? "point" : "points"}`;
  return `${round(share * 100)}%${hasRange && max !== 100 ? ` (${round(raw)} of ${round(max)})` : ""}`;
}

export function timeText(seconds: number | undefined): string | undefined {
  if (seconds === undefined) return undefined;
  const whole = Math.round(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  return [hours && `${hours} h`, minutes && `${minutes} min`, (whole % 60 || !whole) && `${whole % 60} s`]
    .filter(Boolean)
    .join(" ");
}

/** Makes words of a response, where `[,]` joins items and `[.]` joins a pair. */
export function answerText(response: string, nameOf: (id: string) => string): string {
  return response
    .replace(/\{\w+=[^}]*\}/g, "")
    .split("[,]")
    .map((item) => item.split("[.]").map(nameOf).join(" → ") || (response.includes("[,]") ? "(blank)" : ""))
    .join(", ");
}

/** Tools make identifiers of the author's words, by escaping them or joining them with underscores. */
export function wordsIn(identifier: string): string {
  const bare = identifier
    .replace(/^urn:[\w-]+:/, "")
    .replace(/_+/g, " ")
    .trim();
  try {
    return decodeURIComponent(bare);
  } catch {
    return bare;
  }
}

/** The bookmark of a course that keeps its place in a format of its own. */
export const PLACE_SAVED = "Place saved";

/** Rise names its lessons with random codes, which mean nothing to a reader. The log still has them. */
export function bookmarkText(bookmark: string): string {
  return /#\/(lessons|quiz)\/[\w-]{16}/.test(bookmark) ? PLACE_SAVED : bookmark;
}
