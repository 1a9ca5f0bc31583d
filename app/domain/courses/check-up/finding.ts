/** A `problem` stops some of the course from playing. The others are the owner's to weigh. */
export type Level = "problem" | "privacy" | "advice";

export interface Finding {
  kind:
    | "missing"
    | "manifest"
    | "driver"
    | "expiry"
    | "flash"
    | "insecure"
    | "outside"
    | "heavy"
    | "captions"
    | "email"
    | "credentials"
    | "sources";
  level: Level;
  title: string;
  /** What to do about it. */
  advice: string;
  /** The files or hosts that it is about. */
  items: string[];
  /** How many more there are than `items` shows. */
  more?: number;
}

export interface CheckUp {
  /** Name and value. */
  recognised: [string, string][];
  repairs: string[];
  /** Most serious first. */
  findings: Finding[];
}

export function coursePagePath(project: { id: string }): string {
  return `/project/course/${project.id}`;
}
