import { readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { MB } from "~/platform/format";
import { Refusal } from "~/platform/refusal";
import { decodeText } from "~/platform/text.server";
import { readHead } from "~/platform/zip/signature.server";
import { asImage, DOCUMENT, looksLikeImage, looksLikePdf, type Preparation, withExtension } from "./intake.server";

const MAX_IMAGE_BYTES = 10 * MB;
const CUE_TIMES = /^[ \t]*((?:\d+:)?\d\d:\d\d)[,.](\d{3})[ \t]*-->[ \t]*((?:\d+:)?\d\d:\d\d)[,.](\d{3})/gm;

/** A picture, a PDF or a video, told apart by content. */
export const asArtefact: Preparation = async (upload, folder) => {
  const head = await readHead(upload.path, 1024);
  if (looksLikeImage(head, upload)) {
    if (upload.bytes > MAX_IMAGE_BYTES)
      throw new Refusal("A picture can be 10 MB. Resize it and try again.", { status: 413 });
    return asImage([480, 960, 1600, 2240])(upload, folder);
  }
  const extension = looksLikePdf(head) ? "pdf" : videoExtension(head.toString("latin1"));
  if (!extension) {
    throw new Refusal(
      "An artefact can be a JPG, PNG or GIF picture, a PDF, or an MP4 or WebM video. Save slides and documents as PDF, and other video as MP4.",
    );
  }
  await rename(upload.path, join(folder, DOCUMENT));
  return {
    name: withExtension(upload.name, extension),
    mediaType: extension === "pdf" ? "application/pdf" : `video/${extension}`,
    image: null,
  };
};

/** Browsers read only WebVTT in UTF-8, so SubRip files and other encodings are converted. */
export const asCaptions: Preparation = async ({ path, name }, folder) => {
  const text = decodeText(await readFile(path))
    .replace(/\r\n?/g, "\n")
    .trim();
  if (text.search(CUE_TIMES) === -1) throw new Refusal("That file has no captions in it. Upload a .vtt or .srt file.");
  const cues = text.replace(CUE_TIMES, "$1.$2 --> $3.$4");
  await writeFile(join(folder, DOCUMENT), `${cues.startsWith("WEBVTT") ? "" : "WEBVTT\n\n"}${cues}\n`);
  return { name: withExtension(name, "vtt"), mediaType: "text/vtt; charset=utf-8", image: null };
};

function videoExtension(head: string): string | undefined {
  if (head.startsWith("\x1a\x45\xdf\xa3") && head.includes("webm")) return "webm";
  // Phones' photographs, sound files and QuickTime movies share MP4's container.
  return head.slice(4, 8) === "ftyp" && !/^(qt|hei|hev|mif|msf|avi|crx|M4[ABP])/.test(head.slice(8, 12))
    ? "mp4"
    : undefined;
}
