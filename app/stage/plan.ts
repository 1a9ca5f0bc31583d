import type { CoursePart, Standard } from "~/domain/courses/outline";
import type { Opening } from "~/domain/courses/places/snapshot";

export interface StagePart extends Omit<CoursePart, "path" | "suffix"> {
  placeId: string;
  /** Relative to the stage. */
  url: string;
}

/** What the stage's page tells its script. */
export interface StagePlan {
  /** Names the course's saved progress. It is not a secret. */
  id: string;
  title: string;
  standard: Standard;
  tool: string | null;
  /** The course starts with no progress and keeps none, so the visitor's own is left as it is. */
  isApart?: boolean;
  opening?: Opening;
  /** The id of the share link that is told when the course is finished. */
  countedFor?: string;
  /** Its files are those of a build that needs SharedArrayBuffer. */
  hasThreads?: boolean;
  /** About how much the course fetches before it draws, where that is known. */
  codeBytes?: number;
  /** For H5P, the names of the folders beside `h5p.json` that hold a library. */
  libraries?: string[];
  /** The stored paths of the pages that are the course's places. */
  pages?: string[];
  parts: [StagePart, ...StagePart[]];
}

export const FRAME_PERMISSIONS = "autoplay; fullscreen; clipboard-write; encrypted-media; picture-in-picture; unload";

/** The name of the frame in the app's player, which has a Simulate LMS button of its own. */
export const PLAYER_FRAME = "coursefolio-player";

/** Screens on which a course needs all the room that there is. */
export const PHONE = "(max-width: 40rem), (pointer: coarse) and (max-height: 32rem)";

export function partOf({ parts }: StagePlan, index: number): StagePart {
  return parts[index] ?? parts[0];
}
