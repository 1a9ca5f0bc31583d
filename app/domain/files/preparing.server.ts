import { detectFileType } from "~/platform/file-types.server";
import { MB } from "~/platform/format";
import { MAX_PIXELS, writeImageSet } from "~/platform/images.server";
import { asRefusal, Refusal } from "~/platform/refusal";
import type { Key } from "~/platform/store/keys.server";
import { documentKey } from "~/platform/store/keys.server";
import { store } from "~/platform/store/store.server";
import { decodeText } from "~/platform/text.server";
import type { StoredFile } from "./records.server";
import type { Upload } from "./upload";

/** What an upload must be. It is data, since it crosses to a worker. */
export type Preparation =
  | { as: "image"; widths: number[] }
  | { as: "document"; allowed: (keyof typeof DOCUMENT_TYPES)[]; refusal: string }
  | { as: "artefact" }
  | { as: "captions" };

export type PreparedFile = Pick<StoredFile, "name" | "mediaType" | "image">;

const MAX_IMAGE_BYTES = 10 * MB;
/** By detected type. Browsers play MP4's close relatives as MP4. */
const EXTENSIONS: Record<string, string> = {
  pdf: "pdf",
  webm: "webm",
  mp4: "mp4",
  m4v: "mp4",
  f4v: "mp4",
  "3gp": "mp4",
  "3g2": "mp4",
};
const CUE_TIMES = /^[ \t]*((?:\d+:)?\d\d:\d\d)[,.](\d{3})[ \t]*-->[ \t]*((?:\d+:)?\d\d:\d\d)[,.](\d{3})/gm;

/** Checks an upload by its content, and writes what is to be kept of it into the folder. */
export function prepareFile({
  upload,
  folder,
  preparation,
}: {
  upload: Upload;
  folder: Key;
  preparation: Preparation;
}): Promise<PreparedFile> {
  if (preparation.as === "image") return asImage(upload, folder, preparation.widths);
  if (preparation.as === "document") return asDocument(upload, folder, preparation);
  return preparation.as === "artefact" ? asArtefact(upload, folder) : asCaptions(upload, folder);
}

/** A picture, a PDF or a video, told apart by content. */
async function asArtefact(upload: Upload, folder: Key): Promise<PreparedFile> {
  const type = await detectFileType(upload.key);
  if (isAllowedImage(type, upload)) {
    if (upload.bytes > MAX_IMAGE_BYTES && type !== "webp")
      throw new Refusal("A picture can be 10 MB. Resize it and try again.", { status: 413 });
    return asImage(upload, folder, [480, 960, 1600, 2240]);
  }
  const extension = EXTENSIONS[type ?? ""];
  if (!extension) {
    throw new Refusal(
      "An artefact can be a JPG, PNG or GIF picture, a PDF, or an MP4 or WebM video. Save slides and documents as PDF, and other video as MP4.",
    );
  }
  await store.move(upload.key, documentKey(folder));
  return {
    name: withExtension(upload.name, extension),
    mediaType: extension === "pdf" ? "application/pdf" : `video/${extension}`,
    image: null,
  };
}

/** Browsers read only WebVTT in UTF-8, so SubRip files and other encodings are converted. */
async function asCaptions({ key, name }: Upload, folder: Key): Promise<PreparedFile> {
  const text = decodeText(await store.read(key))
    .replace(/\r\n?/g, "\n")
    .trim();
  if (text.search(CUE_TIMES) === -1) throw new Refusal("That file has no captions in it. Upload a .vtt or .srt file.");
  const cues = text.replace(CUE_TIMES, "$1.$2 --> $3.$4");
  await store.write(documentKey(folder), `${cues.startsWith("WEBVTT") ? "" : "WEBVTT\n\n"}${cues}\n`);
  return { name: withExtension(name, "vtt"), mediaType: "text/vtt; charset=utf-8", image: null };
}

function isAllowedImage(type: string | undefined, { isImported }: Upload): boolean {
  return ["jpg", "png", "apng", "gif", ...(isImported ? ["webp"] : [])].includes(type ?? "");
}

function withExtension(name: string, extension: string): string {
  return name.toLowerCase().endsWith(`.${extension}`)
    ? name
    : `${name.replace(/\.[a-z][a-z0-9]{1,4}$/i, "")}.${extension}`;
}

async function asImage(upload: Upload, folder: Key, widths: number[]): Promise<PreparedFile> {
  const { key, name } = upload;
  if (!isAllowedImage(await detectFileType(key), upload)) {
    throw new Refusal("Only JPG, PNG, and GIF files are allowed.");
  }
  try {
    return { name, mediaType: "image/webp", image: await writeImageSet(key, folder, widths) };
  } catch (error) {
    throw asRefusal(error) ?? unreadableImage(String(error));
  }
}

function unreadableImage(cause: string): Refusal {
  return /pixel limit/i.test(cause)
    ? new Refusal(
        `The image has more than ${MAX_PIXELS / 1e6} million pixels, which is the limit. Resize it and try again.`,
        { status: 413 },
      )
    : new Refusal("The image is damaged or incomplete. Save it again as a JPG or PNG, and upload that.");
}

/** Word's formats share their containers with other files, so each names a part that it must hold. */
const DOCUMENT_TYPES = {
  pdf: { mediaType: "application/pdf", container: "pdf", part: Buffer.from("") },
  doc: { mediaType: "application/msword", container: "cfb", part: Buffer.from("WordDocument", "utf16le") },
  docx: {
    mediaType: "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
    container: "zip",
    part: Buffer.from("word/document"),
  },
};

/** The name is given the extension of what the file really is. */
async function asDocument(
  { key, name }: Upload,
  folder: Key,
  { allowed, refusal }: Preparation & { as: "document" },
): Promise<PreparedFile> {
  const [detected, bytes] = [await detectFileType(key), await store.read(key)];
  const extension = allowed.find(
    (type) => DOCUMENT_TYPES[type].container === detected && bytes.includes(DOCUMENT_TYPES[type].part),
  );
  if (!extension) throw new Refusal(refusal);
  await store.move(key, documentKey(folder));
  return { name: withExtension(name, extension), mediaType: DOCUMENT_TYPES[extension].mediaType, image: null };
}
