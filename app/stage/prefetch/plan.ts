import type { Standard } from "~/domain/courses/outline";
import type { PrefetchFile } from "~/domain/courses/prefetch/list";

/** After a stage's address: the hidden page that fetches its course's files ahead. */
export const PREFETCH = "/prefetch";

/** What that page tells its script. Its URLs start from the host's root. */
export interface PrefetchPlan {
  files: PrefetchFile[];
  /** This browser's `Accept` for a framed page. A cached copy is used only by a request that has the same. */
  pageAccept: string;
}

/** The stage's own files that each kind of course loads, and those that opening at a stop adds. */
export type StageNeeds = Record<Standard | "stop", string[]>;

/** The player says `stop`. The page says `done` once nothing is in flight. */
export type PrefetchMessage = { prefetch: "stop" | "done" };
