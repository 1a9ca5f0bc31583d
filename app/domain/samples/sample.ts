import type { SampleMedia } from "../courses/sample-media";
import type { SampleCourse, SamplePage } from "../courses/samples";
import type { Picture } from "../files/picture";
import type { AboutList, Entry } from "../portfolios/about";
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
  /** Each heading and what follows it. `[figure:NAME]` places a picture or a piece. */
  story: Record<string, string | Passage[]>;
  process?: string;
  phases?: Record<string, string>;
  pictures: SamplePicture[];
  pieces?: SamplePiece[];
  outcome: string;
  measures: (Partial<Measure> & Pick<Measure, "label">)[];
}

/** Plain text, as a member would type it, or a table's rows with its headings first. */
export type Passage = string | string[][];

type Words = Pick<Artefact, "title" | "caption">;

/** Width and height. */
export type Size = [number, number];

export type SamplePicture = Words &
  Pick<Artefact, "place" | "alt"> & { file: string; layout?: Artefact["layout"]; size?: Size };

/** Finished work that plays or is read. A file's poster has its name, in `public/samples`. */
export type SamplePiece = Words &
  ({ page: SamplePage } | { media: SampleMedia; posterSize: Size; captions?: SampleMedia; transcript?: string });

export interface SampleAbout {
  /** Each paragraph's HTML. */
  story: string[];
  /** In the order shown. An invented person has nobody to vouch for them. */
  lists: Partial<Record<Exclude<AboutList, "testimonials">, Entry[]>>;
}

/** An invented designer. Every page that shows one says so. */
export interface Sample
  extends Pick<
    Profile,
    "username" | "name" | "title" | "theme" | "look" | "pitch" | "bio" | "skills" | "availability" | "processStatement"
  > {
  banner?: Picture;
  about: SampleAbout;
  /** The first is the lead. */
  work: SampleWork[];
}
