import { quoted } from "~/platform/format";
import { Refusal } from "~/platform/refusal";
import type { Format } from "./formats.server";

const SAVE_PICTURE = "Save or export it as a PNG or JPG, and upload that.";
const SAVE_VIDEO = "Export or convert it as MP4 (H.264), and upload that.";
const SAVE_AUDIO = "Export or convert it as MP3 or M4A, and upload that.";
const SAVE_WORD = "In Word, save it as a Word Document (.docx) or a PDF, and upload that.";
const SAVE_SLIDES = "In PowerPoint, save it as a Presentation (.pptx) or a PDF, and upload that.";
const SAVE_SHEET = "Save it as a PDF and upload that, or add a link to it.";

/** By format. */
const EXPLANATIONS: Record<string, [what: string, advice: string]> = {
  heif: [
    "a HEIC photo, which most browsers cannot show",
    "Upload it as a JPG. On an iPhone, choose it from Photo Library instead of Files, or set Settings > Camera > Formats to Most Compatible for new photos. On a Mac, open it in Preview and choose File > Export, then JPEG.",
  ],
  tif: ["a TIFF picture", SAVE_PICTURE],
  bmp: ["a BMP picture", SAVE_PICTURE],
  emf: ["an EMF drawing", "Save it as an SVG or PNG, and upload that."],
  wmf: ["a WMF drawing", "Save it as an SVG or PNG, and upload that."],
  eps: ["an EPS drawing", "Export it as an SVG, PNG or PDF, and upload that."],
  psd: ["a Photoshop (PSD) file", SAVE_PICTURE],
  indd: ["an InDesign file", "Export it as a PDF, and upload that."],
  mov: ["a QuickTime (MOV) video", SAVE_VIDEO],
  mkv: ["a Matroska (MKV) video", SAVE_VIDEO],
  asf: ["a Windows Media (WMV or WMA) file", "Convert it to MP4, or to MP3 if it is only sound, and upload that."],
  m4p: ["copy-protected audio", "Upload an MP3 or M4A that is not protected."],
  aif: ["AIFF audio", SAVE_AUDIO],
  rtf: ["an RTF document", SAVE_WORD],
  docm: ["a Word file with macros", SAVE_WORD],
  dotx: ["a Word template", SAVE_WORD],
  pptm: ["a PowerPoint file with macros", SAVE_SLIDES],
  potx: ["a PowerPoint template", SAVE_SLIDES],
  xlsx: ["an Excel file", SAVE_SHEET],
  xls: ["an Excel file", SAVE_SHEET],
  odf: ["an OpenDocument file", "Save it as a PDF, Word (.docx) or PowerPoint (.pptx) file, and upload that."],
  "locked-office": [
    "an Office file that is locked with a password",
    "Save it without one, and use the project's own password to keep it private.",
  ],
  zip: [
    "a zip",
    "If it is a course, upload it as the project's course. Otherwise unzip it and add its files one by one, or export it as a PDF.",
  ],
  "unreadable-zip": [
    "a zip or an Office file that cannot be opened",
    "Check that it opens on your computer without a password, save it again, and upload that.",
  ],
};

const BY_GROUP: Record<string, [what: string, advice: string]> = {
  image: ["a picture", SAVE_PICTURE],
  video: ["a video", SAVE_VIDEO],
  audio: ["audio", SAVE_AUDIO],
};

/** Says what a file that is not taken is, and what to upload instead. */
export function formatRefusal(name: string, { id, group }: Format): Refusal {
  const [named, general] = [EXPLANATIONS[id], BY_GROUP[group ?? ""]];
  if (named) return new Refusal(`${quoted(name)} is ${named[0]}. ${named[1]}`);
  if (general) return new Refusal(`${quoted(name)} is ${general[0]} in the ${id.toUpperCase()} format. ${general[1]}`);
  return new Refusal(
    "An artefact can be a JPG, PNG, GIF, WebP, AVIF or SVG picture, a PDF, a Word or PowerPoint file, an MP4 or WebM video, or MP3, M4A, WAV, Ogg, FLAC or AAC audio. Save it as one of those, or add it as a link.",
  );
}
