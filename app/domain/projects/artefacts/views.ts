import type { MediaKind } from "../../files/media-kinds";
import type { Picture } from "../../files/picture";
import type { Embed } from "../../providers/embeds";
import type { Piece } from "../pieces";
import { TEMPLATES, type Template } from "../process";

export const MAX_ARTEFACTS = 60;

export const LAYOUTS = { text: "Text width", wide: "Wide", side: "Side by side" };

export type Layout = keyof typeof LAYOUTS;

export interface Artefact {
  id: string;
  kind: MediaKind | "link";
  /** `work`, `process`, `impact` or a phase's key. */
  place: string;
  /** The rich-text field that holds it. It is then shown there, and not in its place. */
  inText: string | null;
  layout: Layout;
  title: string;
  caption: string;
  alt: string;
  transcript: string;
  url: string;
  /** A file's name, or a link's host. */
  name: string;
  /** A file's size. */
  size: string;
  picture: Picture | null;
  /** A PDF's first page, a frame of a video, or an animated picture at rest. */
  poster: Picture | null;
  captionsUrl: string | null;
  /** For the editor, which can hold them again. */
  fileIds?: { file_held?: string; captions_held?: string };
  /** The page that shows a PDF. */
  viewerUrl: string | null;
  isPlainLink: boolean;
  /** Set for a link that plays in place. */
  embed: Embed | null;
}

export const BLANK_ARTEFACT = {
  ...({ place: "work", inText: null, layout: "text", isPlainLink: false } as const),
  ...{ title: "", caption: "", alt: "", transcript: "", size: "" },
  ...{ picture: null, poster: null, captionsUrl: null, viewerUrl: null, embed: null },
};

export interface Place {
  value: string;
  label: string;
}

export function placesFor(template: Template): Place[] {
  return [
    { value: "work", label: "The finished work" },
    ...TEMPLATES[template].phases.map(({ key, name }) => ({ value: key, label: `Process: ${name}` })),
    { value: "process", label: template === "free" ? "Process" : "Process: no particular phase" },
    { value: "impact", label: "Impact" },
  ];
}

/** One that belongs to another template's phase is shown with the process as a whole, until that template returns. */
export function placeOf({ place }: { place: string }, template: Template): string {
  return place === "work" || place === "impact" || place.startsWith(`${template}_`) ? place : "process";
}

/** The place that a rich-text field stands in. */
export function placeOfText(field: string): string {
  return { content: "work", process_details: "process", impact_summary: "impact" }[field] ?? field;
}

/** Those of a place that no text holds. */
export function artefactsAt({ artefacts, template }: { artefacts: Artefact[]; template: Template }, place: string) {
  return artefacts.filter((artefact) => !artefact.inText && placeOf(artefact, template) === place);
}

/** What stands in the player's place when there is no course: something that plays, if there is one. */
export function leadOf(details: { artefacts: Artefact[]; template: Template }): Artefact | undefined {
  const pieces = artefactsAt(details, "work");
  return (
    pieces.find(({ kind, embed }) => kind === "video" || kind === "pdf" || embed) ??
    pieces.find(({ kind }) => kind === "image") ??
    pieces[0]
  );
}

const PIECES_BY_KIND = {
  image: "pictures",
  pdf: "document",
  word: "document",
  powerpoint: "slides",
  video: "video",
  audio: "audio",
  link: "write-up",
} as const;

/** For a project with no course. */
export function pieceOf(details: { artefacts: Artefact[]; template: Template }): Piece {
  const lead = leadOf(details);
  return lead ? (lead.embed?.kind ?? PIECES_BY_KIND[lead.kind]) : "write-up";
}

export function lacksAltText({ kind, alt }: Pick<Artefact, "kind" | "alt">): boolean {
  return kind === "image" && alt.trim() === "";
}

export function artefactsPath(project: { id: string }): string {
  return `/project/artefacts/${project.id}`;
}
