import type { Picture } from "../files/picture";
import type { Size, Standard } from "./outline";

/** A course as the player needs it. */
export interface PlayableCourse {
  id: string;
  title: string;
  tool: string | null;
  standard: Standard;
  size: Size | null;
  frameset: boolean;
  hasParts: boolean;
  stageUrl: string;
  launchUrl: string;
  /** Its URL is private, and other courses share its origin. */
  needsIsolation: boolean;
  cover: Picture | null;
}

/** A course as its owner's form shows it. */
export interface CourseSettings {
  projectId: string;
  name: string;
  detail: string;
  launchPage: string;
  foundPage: string;
  /** The name of the package that it replaced, if that is kept. */
  previousName: string | undefined;
  pages: string[];
}

export interface CourseVersion {
  id: string;
  name: string;
  detail: string;
  uploadedAt: Date;
}
