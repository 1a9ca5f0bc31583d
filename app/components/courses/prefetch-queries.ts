import type { Stop } from "~/domain/projects/tour/views";
import type { Stage } from "./use-stage";

/** What a visitor may ask for next: the course's opening and a tour's first stop, or the stop after the one they are `at`. */
export function prefetchQueries(stage: Stage, stops: Stop[], at: string | undefined, isForTab: boolean): string[] {
  const ahead = at ? stops.slice(stops.findIndex(({ id }) => id === at) + 1 || stops.length) : stops;
  const next = ahead.find(({ opens }) => opens);
  const stop = next ? [`?stop=${next.id}${isForTab ? "&tab" : ""}`] : [];
  // A course that is playing, or on its way to a stop, has the link to itself.
  if (stage.frame) return at && stage.arrival ? stop : [];
  return [isForTab ? "?tab" : "", ...stop];
}
