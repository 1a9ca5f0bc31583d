import { documentKey, type Key } from "~/platform/store/keys.server";
import { store } from "~/platform/store/store.server";
import { withExtension } from "./file-names";
import type { PreparedFile } from "./preparing.server";
import type { Upload } from "./upload";

const OPEN_XML = "application/vnd.openxmlformats-officedocument";

/** The formats that are stored as they come. */
const MEDIA_TYPES = {
  pdf: "application/pdf",
  mp4: "video/mp4",
  webm: "video/webm",
  mp3: "audio/mpeg",
  m4a: "audio/mp4",
  wav: "audio/wav",
  ogg: "audio/ogg",
  opus: "audio/ogg",
  flac: "audio/flac",
  aac: "audio/aac",
  weba: "audio/webm",
  doc: "application/msword",
  docx: `${OPEN_XML}.wordprocessingml.document`,
  ppt: "application/vnd.ms-powerpoint",
  pptx: `${OPEN_XML}.presentationml.presentation`,
  ppsx: `${OPEN_XML}.presentationml.slideshow`,
};

export type OriginalFormat = keyof typeof MEDIA_TYPES;

export function isOriginalFormat(id: string): id is OriginalFormat {
  return Object.hasOwn(MEDIA_TYPES, id);
}

/** The name is given the extension of what the file really is. */
export async function keepOriginal({ key, name }: Upload, folder: Key, format: OriginalFormat): Promise<PreparedFile> {
  await store.move(key, documentKey(folder));
  return { name: withExtension(name, format), mediaType: MEDIA_TYPES[format], image: null };
}
