import { detectMediaType } from "~/platform/file-types.server";
import { quoted } from "~/platform/format";
import { compoundOfficeApp, type OfficeApp, zippedOfficeApp } from "~/platform/office.server";
import { Refusal } from "~/platform/refusal";
import type { Key } from "~/platform/store/keys.server";
import { store } from "~/platform/store/store.server";
import { isSvg } from "~/platform/svg.server";
import { decodeText } from "~/platform/text.server";
import { packageLimits } from "../limits";
import { isPage } from "../paths";

/** Work that people send as a course, and that belongs among a project's artefacts. */
interface DocumentKind {
  name: string;
  extension: RegExp;
  mediaType?: RegExp;
  app?: OfficeApp;
  advice: string;
}

const ADD_AS_ARTEFACT = "Add it to a project as an artefact";
const SAVE_AS_PDF = "Save it as a PDF, and add that to a project as an artefact";
export const WHERE_ARTEFACTS_ARE = "use “A video, PDF or other file” in the project's form";

const KINDS: DocumentKind[] = [
  { name: "a PDF", extension: /\.pdf$/i, mediaType: /\/pdf$/, advice: ADD_AS_ARTEFACT },
  {
    name: "a video",
    extension: /\.(mp4|m4v|mov|webm|avi|wmv|mkv|mpe?g|flv|ogv|3gp|m2?ts)$/i,
    mediaType: /^video\/|ms-asf$/,
    advice: `${ADD_AS_ARTEFACT}, in MP4 or WebM`,
  },
  {
    name: "an audio file",
    extension: /\.(mp3|m4a|wav|og[ga]|opus|flac|aac|weba)$/i,
    mediaType: /^audio\//,
    advice: `${ADD_AS_ARTEFACT}, in MP3, M4A, WAV, Ogg, FLAC or AAC`,
  },
  {
    name: "a picture",
    extension: /\.(png|jpe?g|gif|webp|avif|svg|heic|tiff?)$/i,
    mediaType: /^image\/(a?png|jpeg|gif|webp|avif|svg\+xml|heif|tiff)$/,
    advice: `${ADD_AS_ARTEFACT}, in JPG, PNG, GIF, WebP, AVIF or SVG`,
  },
  {
    name: "a Word file",
    extension: /\.(do[ct][xm]?|rtf)$/i,
    mediaType: /\/rtf$/,
    app: "word",
    advice: `${ADD_AS_ARTEFACT}, in .docx or .doc`,
  },
  {
    name: "a PowerPoint file",
    extension: /\.(ppt|pps|pot)[xm]?$/i,
    app: "powerpoint",
    advice:
      "To make it play, publish it first with a tool such as iSpring or Storyline. Or add it to a project as an artefact, for visitors to download",
  },
  { name: "an Excel file", extension: /\.xl[st][xmb]?$/i, app: "excel", advice: SAVE_AS_PDF },
  { name: "an OpenDocument file", extension: /\.od[tps]$/i, app: "opendocument", advice: SAVE_AS_PDF },
];

export function isDocumentName(name: string): boolean {
  return KINDS.some(({ extension }) => extension.test(name));
}

/** Refuses a file that is a document or a video. Its content decides, and its name only where that says nothing. */
export async function refuseDocument(name: string, key: Key): Promise<void> {
  const head = await store.readHead(key, 512);
  if (!isPage(name) && (await isSvg(key))) refuse(name, kindOfType("image/svg+xml"));
  // Some video signatures are a few plain letters, which a page may happen to have in the same place.
  if (head.length === 0 || /^\s*</.test(decodeText(head, false))) return;

  const mediaType = await detectMediaType(key);
  if (mediaType === "application/zip") {
    const options = { limits: packageLimits(await store.size(key)), isUnwanted: () => false };
    return store.withZip(key, options, async ({ entries }) => refuseZippedFormat(name, entries));
  }
  const byName = KINDS.find(({ extension }) => extension.test(name));
  if (mediaType === "application/x-cfb") refuse(name, kindOfApp(await compoundOfficeApp(key)) ?? byName);
  else refuse(name, mediaType ? kindOfType(mediaType) : byName);
}

export function refuseZippedFormat(name: string, entries: { path: string }[]): void {
  refuse(name, kindOfApp(zippedOfficeApp(entries)));
}

function kindOfApp(app: OfficeApp | undefined): DocumentKind | undefined {
  return app && KINDS.find((kind) => kind.app === app);
}

function kindOfType(mediaType: string): DocumentKind | undefined {
  return KINDS.find((kind) => kind.mediaType?.test(mediaType));
}

function refuse(name: string, kind: DocumentKind | undefined): void {
  if (kind)
    throw new Refusal(`${quoted(name)} is ${kind.name}, not a course package. ${kind.advice}: ${WHERE_ARTEFACTS_ARE}.`);
}
