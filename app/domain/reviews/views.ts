import type { Picture } from "../files/picture";

export const REVIEWS_PATH = "/account/reviews";

export const OUTCOMES = { approved: "Approved", needs_changes: "Needs changes" } as const;

export type Outcome = keyof typeof OUTCOMES;

/** Where a comment was made. `place` is `course:`, `piece:` or `text:` and an id, or empty for the work as a whole. */
export interface Pin {
  place: string;
  title: string;
  seconds?: number | null;
  page?: number | null;
  /** How far the viewer had scrolled past the top of that page, in heights of it. */
  scroll?: number | null;
  /** The marker, in hundredths of the screen's width and height. */
  x?: number | null;
  y?: number | null;
}

export interface Comment {
  id: string;
  /** The reviewer's id, or `OWNER`. */
  by: string;
  name: string;
  /** Empty for one that was deleted and has others' replies. */
  text: string;
  picture: Picture | null;
  createdAt: Date;
  editedAt: Date | null;
  /** It is the reader's own. */
  isOwn: boolean;
  /** The owner has not seen it. */
  isNew: boolean;
}

export interface Thread extends Comment {
  /** Its place among the link's threads, from 1. */
  number: number;
  pin: Pin;
  version: number;
  resolvedAt: Date | null;
  replies: Comment[];
}

export interface Verdict {
  id: string;
  name: string;
  version: number;
  outcome: Outcome;
  createdAt: Date;
  isOwn: boolean;
  isNew: boolean;
  /** Only for the owner and its writer. */
  testimonial: { text: string; role: string; hasConsent: boolean; isPublished: boolean } | null;
}

export interface ReviewSummary {
  id: string;
  label: string;
  note: string;
  url: string;
  dueAt: Date | null;
  closedAt: Date | null;
  createdAt: Date;
  project: { id: string; title: string; version: number; isHidden: boolean };
  counts: { threads: number; open: number; new: number };
  verdicts: Verdict[];
}

export interface ThreadFilter {
  status: "" | "open" | "resolved";
  /** A reviewer's id, or `OWNER`. */
  by: string;
  version: string;
}

export const OWNER = "owner";

export function reviewPath(review: { id: string }): string {
  return `/review/${review.id}`;
}

export function filterIn(query: URLSearchParams): ThreadFilter {
  const status = (["open", "resolved"] as const).find((one) => one === query.get("status")) ?? "";
  return { status, by: query.get("by") ?? "", version: query.get("version") ?? "" };
}

export function filterThreads(threads: Thread[], { status, by, version }: ThreadFilter): Thread[] {
  return threads.filter(
    (thread) =>
      (!status || (status === "resolved") === Boolean(thread.resolvedAt)) &&
      (!by || [thread, ...thread.replies].some((comment) => comment.by === by)) &&
      (!version || String(thread.version) === version),
  );
}

export function describePin({ title, seconds, page }: Pin): string {
  return [title || "The work as a whole", page && `page ${page}`, typeof seconds === "number" && clockTime(seconds)]
    .filter(Boolean)
    .join(", ");
}

function clockTime(seconds: number): string {
  return new Date(seconds * 1000)
    .toISOString()
    .slice(11, 19)
    .replace(/^0(0:0?)?/, "");
}
