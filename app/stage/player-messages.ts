import type { Arrival, Place } from "~/domain/courses/places/place";
import { isFramed, realParent } from "./parent";
import { PLAYER_FRAME } from "./plan";

/** Where a course is. `snapshot` is the JSON of a `Snapshot`. */
export interface Mark {
  place: Place | undefined;
  snapshot: string;
}

/** What the stage tells the app's player. A course can send anything that the stage can, and none of it holds a grant. */
export type StageMessage =
  | { stage: "ready" | "left" }
  | { stage: "panel"; isOpen: boolean }
  | { stage: "progress"; place: string; visit: string; canContinue: boolean }
  | { stage: "place"; place: Place }
  | { stage: "arrived"; arrival: Arrival }
  | ({ stage: "marked" } & Mark);

/** What the player tells the stage. */
export type PlayerMessage =
  { stage: "panel"; isOpen: boolean } | { stage: "seen"; isSeen: boolean } | { stage: "mark"; mayReopen?: boolean };

export const isInPlayer = window.name === PLAYER_FRAME && isFramed;

export function postToPlayer(message: StageMessage): void {
  if (isInPlayer) realParent.postMessage(message, "*");
}

interface Listeners {
  showPanel(isOpen: boolean): void;
  setSeen(isSeen: boolean): void;
  mark(mayReopen: boolean): void;
}

export function onPlayerMessage({ showPanel, setSeen, mark }: Listeners): void {
  addEventListener("message", ({ source, data }) => {
    if (!isInPlayer || source !== realParent) return;
    if (data?.stage === "panel") showPanel(data.isOpen === true);
    if (data?.stage === "seen") setSeen(data.isSeen === true);
    if (data?.stage === "mark") mark(data.mayReopen === true);
  });
  postToPlayer({ stage: "ready" });
}
