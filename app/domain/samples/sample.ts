import type { SampleCourse } from "../courses/samples";
import type { Profile } from "../portfolios/views";
import type { Artefact } from "../projects/artefacts/views";
import type { Measure } from "../projects/impact";
import type { ProjectDetails } from "../projects/views";

/** Pictures are named by their file in `public/samples`. */
export interface SampleWork
  extends Pick<ProjectDetails, "description" | "role" | "audience" | "kind" | "tools" | "template"> {
  id: string;
  title: string;
  client?: string;
  year: number;
  tags: string[];
  cover: string;
  course?: SampleCourse;
  /** Heading and paragraph. */
  story: Record<string, string>;
  process?: string;
  phases?: Record<string, string>;
  pictures: (Pick<Artefact, "place" | "title" | "caption" | "alt"> & { file: string })[];
  outcome: string;
  measures: (Partial<Measure> & Pick<Measure, "label">)[];
}

/** An invented designer. Every page that shows one says so. */
export interface Sample
  extends Pick<
    Profile,
    "username" | "name" | "title" | "theme" | "bio" | "skills" | "availability" | "processStatement"
  > {
  /** The first is the lead. */
  work: SampleWork[];
}
