import { isFramed, realParent } from "./parent";
import { PLAYER_FRAME } from "./plan";

/** What the stage tells the app's player. A course can send anything that the stage can, and none of it holds a grant. */
export type StageMessage =
  | { stage: "ready" | "left" }
  | { stage: "panel"; isOpen: boolean }
  | { stage: "progress"; place: string; visit: string; canContinue: boolean };

/** What the player tells the stage. */
export type PlayerMessage = { stage: "panel"; isOpen: boolean } | { stage: "seen"; isSeen: boolean };

export const isInPlayer = window.name === PLAYER_FRAME && isFramed;

export function postToPlayer(message: StageMessage): void {
  if (isInPlayer) realParent.postMessage(message, "*");
}

export function onPlayerMessage(showPanel: (isOpen: boolean) => void, setSeen: (isSeen: boolean) => void): void {
  addEventListener("message", ({ source, data }) => {
    if (!isInPlayer || source !== realParent) return;
    if (data?.stage === "panel") showPanel(data.isOpen === true);
    if (data?.stage === "seen") setSeen(data.isSeen === true);
  });
  postToPlayer({ stage: "ready" });
}
