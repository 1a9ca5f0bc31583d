export type Entries = [key: string, text: string][];

/** An xAPI document. Its key names neither the course nor the launch, so that it can be given to another. */
export interface SavedDocument {
  key: string;
  type: string;
  /** As Latin-1 text. */
  bytes: string;
}

/** What the stage notes of a playing course, in order to reopen it. It is stored, so a change must read earlier shapes. */
export interface Snapshot {
  part: number;
  /** For a web course, the page's address within it. For any other, only its fragment. */
  page?: string;
  /** The stage's own records, such as SCORM's data, named without the course's id. */
  records?: Entries;
  local?: Entries;
  session?: Entries;
  cookies?: Entries;
  documents?: SavedDocument[];
  /** What the tool's adapter asked to keep. */
  memory?: string;
  /** How far the video that fills the screen had played. */
  seconds?: number;
  /** How wide the course's frame was, in pixels. */
  width?: number;
  /** Some of what was on the screen, to know it again by. */
  sight: string[];
}

/** Where a stage is to open. With neither, it has nowhere to go. */
export interface Opening {
  placeId: string | null;
  snapshot: Snapshot | null;
}
