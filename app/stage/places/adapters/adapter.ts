import type { Place } from "~/domain/courses/places/place";
import type { CourseWindow } from "../../course-window/patching";

/**
 * One tool's player. Each method is tried on every window of the course, several times a second, and one that throws
 * counts as having no answer. So a method may reach into the player's internals without checking that they are there.
 */
export interface Adapter {
  /** The place that is showing, with the id that the course's list gives it. Nothing while it loads or asks a question. */
  current(view: CourseWindow): Place | undefined;
  /** Is called only once `current` has an answer in this window, and again if the place has not changed. */
  goTo(view: CourseWindow, id: string): void;
  /** Gets past a start screen or a resume question, if one is showing. `resumes` says that a saved state is waiting. */
  begin?(view: CourseWindow, resumes: boolean): void;
  /** Has the player write its state now. */
  save?(view: CourseWindow): void;
  /** The course has variables, which a jump leaves unset. */
  hasVariables?: boolean;
}
