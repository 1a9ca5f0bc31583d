import type { COVER_ID, Place } from "~/domain/courses/places/place";
import type { CourseWindow } from "../../course-window/patching";

export const COVER: Place & { id: typeof COVER_ID } = { id: "cover", title: "Cover" };

/**
 * One tool's player. Each method is tried on every window of the course, outermost first, and one that throws counts as
 * having no answer. So a method may reach into the player's internals without checking that they are there.
 */
export interface Adapter {
  /** The place that is showing, with the id that the course's list gives it. Nothing while it loads or asks a question. */
  current(view: CourseWindow): Place | undefined;
  /** Is called only in the window where `current` has an answer, and again if the place has not changed. */
  goTo(view: CourseWindow, id: string, memory?: string): void;
  /** The address at which the course starts on that place, which saves a jump. */
  address?(id: string): string | undefined;
  /** Gets past a start screen or a resume question, if one is showing. `resumes` says that a saved state is waiting. */
  begin?(view: CourseWindow, resumes: boolean): void;
  /** Has the player write its state now. What it returns is given back to `goTo` and `settle`, as their `memory`. */
  save?(view: CourseWindow): string | undefined;
  /** Is called once the place is showing, to put back what a jump does not. */
  settle?(view: CourseWindow, memory: string): void;
  /** What tells this screen from others at the same place, for a player whose text cannot be read from its page. */
  sight?(view: CourseWindow): string[];
  /** The course has variables that `goTo` leaves unset, so a jump is never exact. */
  losesVariables?: boolean;
}
