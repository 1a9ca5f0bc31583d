import type { Layout } from "./views";

/** What the editor says of one figure, beside the text that holds it. A field that is left out keeps its value. */
export interface FigureEdit {
  title?: string;
  caption?: string;
  alt?: string;
  transcript?: string;
  layout?: Layout;
  is_plain_link?: boolean;
  /** A new figure has one of these two. */
  file_held?: string;
  url?: string;
  captions_held?: string;
  /** What a new figure was meant to be. A gap takes its place if it has no file. */
  gap?: string;
  /** For a new artefact that stands outside the text. */
  place?: string;
  /** It was taken out of the text. */
  remove?: true;
}

/** By artefact id. The editor makes up the id of a new one. */
export type FigureEdits = Record<string, FigureEdit>;
