import type { Lms } from "./lms";
import { savedAs } from "./saved";

export function countDone(lms: Lms): number {
  const isDone = (status: string, isAsset = false): boolean =>
    status === "Completed" || status === "Passed" || (isAsset && status === "Viewed");
  return lms.plan.parts.filter((part, index) => isDone(lms.status(index), part.asset)).length;
}

/**
 * Tells a share link's owner, once for each browser, that the course was played to its end. No score is sent.
 * Progress is saved by course and not by link, so one that is already finished when it opens was finished elsewhere.
 */
export function reportCompletion(lms: Lms, linkId: string): void {
  const told = savedAs<boolean>(`${lms.plan.id}:told:${linkId}`);
  const isFinished = (): boolean =>
    countDone(lms) === lms.plan.parts.length || (lms.plan.parts.length === 1 && lms.report().isComplete);
  let wasUnfinished = false;
  const tell = (): void => {
    if (!wasUnfinished || !isFinished() || told.read()) return;
    told.write(true);
    navigator.sendBeacon("__stage__/completed");
  };

  lms.addEventListener("opening", () => {
    wasUnfinished ||= !isFinished();
  });
  lms.addEventListener("change", tell);
  // Some courses report as their tab closes, which is too late for `change`.
  addEventListener("pagehide", tell);
}
