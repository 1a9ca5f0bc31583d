export type Standard = "web" | "scorm12" | "scorm2004" | "xapi" | "cmi5" | "h5p";

export const STANDARD_NAMES: Record<Standard, string> = {
  web: "Web",
  scorm12: "SCORM 1.2",
  scorm2004: "SCORM 2004",
  xapi: "xAPI",
  cmi5: "cmi5",
  h5p: "H5P",
};

/** Raise it when manifests are read for more, and stored packages are read again in the background. */
export const OUTLINE_VERSION = 1;

/** What a manifest tells an LMS about one part. */
export interface PartRules {
  /** From 0 to 1. */
  masteryScore?: number;
  /** The progress, from 0 to 1, at which SCORM 2004 counts the part as complete. */
  completionThreshold?: number;
  /** The ids of its SCORM 2004 objectives, the primary one first. */
  objectives?: string[];
  /** A duration, in the form of the manifest's edition. */
  timeLimit?: string;
  timeLimitAction?: string;
  /** The index, in the outline's `groups`, of the cmi5 block or course that directly holds it. */
  group?: number;
}

/** A cmi5 course, or one of its blocks. */
export interface Group {
  /** The publisher's id. */
  id: string;
  /** The index of the group that holds it. The course has none. */
  parent?: number;
}

/** One thing to launch: a SCO, an assignable unit, or the only page of a web course. */
export interface CoursePart extends PartRules {
  /** The manifest's item identifier or activity id. */
  id: string;
  title: string;
  /** The heading that the manifest groups it under. */
  section?: string;
  /** The identifiers of the manifest's groups that start with it. */
  opens?: string[];
  /** The stored path of its page. For H5P, that of `h5p.json`. */
  path: string;
  /** What follows the path in its URL: a query, a fragment, both or nothing. */
  suffix: string;
  /** Reachable by Next, but not shown in a table of contents. */
  hidden?: boolean;
  /** A page that a SCORM manifest lists but that reports nothing. */
  asset?: boolean;
  launchData?: string;
  /** cmi5's rule for when the part is satisfied. */
  moveOn?: string;
}

export interface Size {
  width: number;
  height: number;
}

/** What intake found in a package. It is stored as JSON, so a change must still read every earlier shape. */
export interface CourseOutline {
  title: string;
  tool: string | null;
  standard: Standard;
  parts: [CoursePart, ...CoursePart[]];
  /** Null for a course that fits any frame. */
  size: Size | null;
  /** Framesets break inside a sandbox, as does a PDF, so they play in a tab of their own. */
  frameset: boolean;
  cover: (Size & { widths: number[] }) | null;
  /** Where in the package the course lies, with its closing slash. */
  folder?: string;
  /** What intake put right, as sentences for the owner. */
  repairs?: string[];
  /** For cmi5, the course and then its blocks. */
  groups?: Group[];
  /** The `OUTLINE_VERSION` that it was read under. */
  version?: number;
}

export interface ChosenPage {
  path: string;
  frameset: boolean;
}

/** The outline as it plays, once the owner's choice of launch page is applied. */
export function withChosenPage(outline: CourseOutline, chosen: ChosenPage | null): CourseOutline {
  if (!chosen) return outline;
  const listed = outline.parts.find((part) => part.path === chosen.path);
  const part = listed ?? { ...outline.parts[0], title: outline.title, path: chosen.path, suffix: "" };
  return { ...outline, parts: [part], frameset: chosen.frameset };
}
