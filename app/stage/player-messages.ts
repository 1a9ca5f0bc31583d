import { PLAYER_FRAME } from "./plan";

/** What the app's player and the stage say to each other. Either may be anything, and neither carries a secret. */
export type StageMessage = { stage: "ready" } | { stage: "panel"; isOpen: boolean };

export const isInPlayer = window.name === PLAYER_FRAME && parent !== window;

export function postToPlayer(message: StageMessage): void {
  if (isInPlayer) parent.postMessage(message, "*");
}

export function onPlayerMessage(showPanel: (isOpen: boolean) => void): void {
  addEventListener("message", ({ source, data }) => {
    if (isInPlayer && source === parent && data?.stage === "panel") showPanel(data.isOpen === true);
  });
  postToPlayer({ stage: "ready" });
}
