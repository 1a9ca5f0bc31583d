export type Device = "desktop" | "mobile";

/** Browsers ask for each of these in its own way, and some cache them apart. */
export type Kind = "page" | "script" | "style" | "image" | "font";

/** A file to fetch before Play. */
export interface PrefetchFile {
  /** Under the grant, as the course will spell it. A browser's cache tells queries and letter cases apart. */
  url: string;
  /** About as many as are sent. */
  bytes: number;
  /** Nothing for data, which only a script loads. */
  as?: Kind;
  /** The only kind of device that loads it. */
  device?: Device;
}

export interface PrefetchList {
  /** The most urgent first. */
  files: PrefetchFile[];
  /** Of the pages, styles and scripts that a course must have before it draws. */
  codeBytes: number;
}

/** A place in a course, and the address within the course of the page that was showing there. */
export interface Destination {
  placeId: string | null;
  page?: string;
}
