import type { CoursePart, Group, Standard } from "../../outline";

/** A part as its manifest states it, before its page has been looked for. */
export interface ListedPart extends Omit<CoursePart, "path" | "suffix"> {
  url: string;
  /** SCORM's item `parameters`, which join the URL's own query. */
  parameters?: string;
}

export interface Manifest {
  standard: Standard;
  title: string;
  parts: ListedPart[];
  /** The URLs of the files that it says the package holds. */
  files: string[];
  groups?: Group[];
}

export function fraction(text: string | undefined, outOf: number): number | undefined {
  const value = Number.parseFloat(text?.replace(",", ".") ?? "") / outOf;
  return value >= 0 && value <= 1 ? value : undefined;
}
