/** What kind of piece a project is, by what leads it. */
export const PIECES = {
  course: "Course",
  video: "Video",
  interactive: "Interactive",
  document: "Document",
  slides: "Slides",
  audio: "Audio",
  pictures: "Visual",
  "write-up": "Write-up",
};

export type Piece = keyof typeof PIECES;

export const PLAYING_PIECES: Piece[] = ["course", "video", "interactive", "audio"];
