import { detectMediaType } from "~/platform/file-types.server";
import { KB, quoted } from "~/platform/format";
import { Refusal } from "~/platform/refusal";
import type { Key } from "~/platform/store/keys.server";
import { store } from "~/platform/store/store.server";
import { decodeText } from "~/platform/text.server";
import { packageLimits } from "../limits";
import { isPage } from "../paths";

/** Work that people send as a course, and that belongs among a project's artefacts. */
interface DocumentKind {
  name: string;
  extension: RegExp;
  mediaType?: RegExp;
  /** The main entry of its zipped format. */
  entry?: RegExp;
  /** The main stream of its format before 2007. */
  stream?: string;
  advice: string;
}

const SAVE_AS_PDF = "Save it as a PDF, and add that to a project as an artefact";
export const WHERE_ARTEFACTS_ARE = "once the project is saved, choose Artefacts on its page";

const KINDS: DocumentKind[] = [
  { name: "a PDF", extension: /\.pdf$/i, mediaType: /\/pdf$/, advice: "Add it to a project as an artefact" },
  {
    name: "a video",
    extension: /\.(mp4|m4v|mov|webm|avi|wmv|mkv|mpe?g|flv|ogv|3gp|m2?ts)$/i,
    mediaType: /^video\/|ms-asf$/,
    advice: "Add it to a project as an artefact, in MP4 or WebM",
  },
  {
    name: "a picture",
    extension: /\.(png|jpe?g|gif|webp|heic|tiff?)$/i,
    mediaType: /^image\/(a?png|jpeg|gif|webp|heif|tiff)$/,
    advice: "Add it to a project as an artefact, in JPG, PNG or GIF",
  },
  {
    name: "a Word file",
    extension: /\.(do[ct][xm]?|rtf)$/i,
    mediaType: /\/rtf$/,
    entry: /^word\/document\d*\.xml$/i,
    stream: "WordDocument",
    advice: SAVE_AS_PDF,
  },
  {
    name: "a PowerPoint file",
    extension: /\.(ppt|pps|pot)[xm]?$/i,
    entry: /^ppt\/presentation\.xml$/i,
    stream: "PowerPoint Document",
    advice:
      "To make it play, publish it first with a tool such as iSpring or Storyline. Or save it as a PDF or a video, and add that to a project as an artefact",
  },
  {
    name: "an Excel file",
    extension: /\.xl[st][xmb]?$/i,
    entry: /^xl\/workbook\.(xml|bin)$/i,
    stream: "Workbook",
    advice: SAVE_AS_PDF,
  },
  { name: "an OpenDocument file", extension: /\.od[tps]$/i, entry: /^META-INF\/manifest\.xml$/, advice: SAVE_AS_PDF },
];

export function isDocumentName(name: string): boolean {
  return KINDS.some(({ extension }) => extension.test(name));
}

/** Refuses a file that is a document or a video. Its content decides, and its name only where that says nothing. */
export async function refuseDocument(name: string, key: Key): Promise<void> {
  const head = await store.readHead(key, 512);
  // Some video signatures are a few plain letters, which a page may happen to have in the same place.
  if (head.length === 0 || /^\s*</.test(decodeText(head, false))) return;

  const mediaType = await detectMediaType(key);
  if (mediaType === "application/zip") {
    const options = { limits: packageLimits(await store.size(key)), isUnwanted: () => false };
    return store.withZip(key, options, async ({ entries }) => refuseZippedFormat(name, entries));
  }
  const byName = KINDS.find(({ extension }) => extension.test(name));
  if (mediaType === "application/x-cfb") refuse(name, (await oldOfficeKind(key, head)) ?? byName);
  else refuse(name, mediaType ? KINDS.find((kind) => kind.mediaType?.test(mediaType)) : byName);
}

/** Office's files are zips. A course that was zipped along with the parts of one has a page outside them. */
export function refuseZippedFormat(name: string, entries: { path: string }[]): void {
  const kind = KINDS.find(({ entry }) => entry && entries.some(({ path }) => entry.test(path)));
  if (kind && !entries.some(({ path }) => isPage(path) && !/^(word|ppt|xl)\//i.test(path))) refuse(name, kind);
}

function refuse(name: string, kind: DocumentKind | undefined): void {
  if (kind)
    throw new Refusal(`${quoted(name)} is ${kind.name}, not a course package. ${kind.advice}: ${WHERE_ARTEFACTS_ARE}.`);
}

/** A compound file's header says where its list of streams starts. That is often at the end of the file. */
async function oldOfficeKind(key: Key, header: Buffer): Promise<DocumentKind | undefined> {
  const listStart = header.length < 52 ? 0 : (header.readUInt32LE(48) + 1) * (header[30] === 12 ? 4096 : 512);
  const file = await store.open(key);
  try {
    for (const position of [listStart, 0]) {
      const { buffer } = await file.read(Buffer.alloc(256 * KB), 0, 256 * KB, position);
      const placeOf = ({ stream }: DocumentKind): number => (stream ? buffer.indexOf(stream, 0, "utf16le") : -1);
      const [first] = KINDS.filter((kind) => placeOf(kind) !== -1).sort((a, b) => placeOf(a) - placeOf(b));
      if (first) return first;
    }
    return undefined;
  } finally {
    await file.close();
  }
}
