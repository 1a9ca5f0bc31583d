import type { Arrival } from "../../courses/places/place";
import type { PlayableCourse } from "../../courses/views";
import type { Picture } from "../../files/picture";

export const MAX_STOPS = 12;

/** As a form's `place`: the one that its `marked_` fields describe, which the stage reported. */
export const MARKED = "@marked";

/** A stop as a visitor gets it. */
export interface Stop {
  id: string;
  title: string;
  note: string;
  picture: Picture | null;
  alt: string;
  /** False where the course could not be opened there. The note and the picture are then shown alone. */
  opens: boolean;
}

/** How a stop opens in the course as it is now. A `missing` one has no place in it, and is hidden from visitors. */
export type StopStatus = Arrival | "unchecked" | "missing";

/** A stop as its owner sees it. */
export interface ManagedStop extends Stop {
  placeId: string | null;
  placeTitle: string;
  status: StopStatus;
  hasSavedState: boolean;
}

/** A frameset needs a tab of its own. On the way to a stop, though, the stage can start Lectora's within a frame. */
export function stopsNeedTab({ frameset, tool, hasParts }: Pick<PlayableCourse, "frameset" | "tool" | "hasParts">) {
  return frameset && (tool !== "Lectora" || hasParts);
}

export function tourPath(project: { id: string }): string {
  return `/project/tour/${project.id}`;
}

/** The id of a stop's item in the list on its project's page, and so the fragment of its address. */
export function stopAnchor(stop: { id: string }): string {
  return `stop-${stop.id}`;
}

export function stopIdIn(fragment: string): string | undefined {
  return /^#stop-([a-z0-9]{1,40})$/.exec(fragment)?.[1];
}
