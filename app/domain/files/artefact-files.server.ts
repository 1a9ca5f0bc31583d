import { detectFileType } from "~/platform/file-types.server";
import { MB } from "~/platform/format";
import { Refusal } from "~/platform/refusal";
import { documentKey } from "~/platform/store/keys.server";
import { store } from "~/platform/store/store.server";
import { decodeText } from "~/platform/text.server";
import { asImage, isAllowedImage, type Preparation, withExtension } from "./intake.server";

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

/** A picture, a PDF or a video, told apart by content. */
export const asArtefact: Preparation = async (upload, folder) => {
  const type = await detectFileType(upload.key);
  if (isAllowedImage(type, upload)) {
    if (upload.bytes > MAX_IMAGE_BYTES)
      throw new Refusal("A picture can be 10 MB. Resize it and try again.", { status: 413 });
    return asImage([480, 960, 1600, 2240])(upload, folder);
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
};

/** Browsers read only WebVTT in UTF-8, so SubRip files and other encodings are converted. */
export const asCaptions: Preparation = async ({ key, name }, folder) => {
  const text = decodeText(await store.read(key))
    .replace(/\r\n?/g, "\n")
    .trim();
  if (text.search(CUE_TIMES) === -1) throw new Refusal("That file has no captions in it. Upload a .vtt or .srt file.");
  const cues = text.replace(CUE_TIMES, "$1.$2 --> $3.$4");
  await store.write(documentKey(folder), `${cues.startsWith("WEBVTT") ? "" : "WEBVTT\n\n"}${cues}\n`);
  return { name: withExtension(name, "vtt"), mediaType: "text/vtt; charset=utf-8", image: null };
};
