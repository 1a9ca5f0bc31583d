/** A `problem` stops some of the course from playing. The others are the owner's to weigh. */
export type Level = "problem" | "privacy" | "advice";

export interface Finding {
  kind:
    | "missing"
    | "manifest"
    | "driver"
    | "expiry"
    | "flash"
    | "login"
    | "core"
    | "insecure"
    | "outside"
    | "heavy"
    | "captions"
    | "email"
    | "credentials"
    | "sources"
    | "unchecked";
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

/** Whether it is a problem depends on today's date, so a stored one is made again from its item, "path (date)". */
export function expiryFinding(items: string[]): Finding {
  const isPast = Date.parse(items[0]?.slice(items[0].lastIndexOf("(") + 1, -1) ?? "") <= Date.now();
  return {
    kind: "expiry",
    level: isPast ? "problem" : "advice",
    title: isPast ? "Its expiry date has passed, so it shows no slides" : "It will stop playing on its expiry date",
    advice:
      "Clear Project Expiry Date in Captivate and publish again. Without Captivate, open this file in a text editor, change peon:true to peon:false, and upload the zip again.",
    items,
  };
}
