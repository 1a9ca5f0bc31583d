import { Refusal } from "~/platform/refusal";
import type { Key } from "~/platform/store/keys.server";
import { asCaptions } from "./captions.server";
import { formatRefusal } from "./format-refusals";
import { detectFormat } from "./formats.server";
import { isOriginalFormat, keepOriginal, type OriginalFormat } from "./originals.server";
import { asArtefactPicture, asImage, PICTURE_FORMATS } from "./pictures.server";
import type { StoredFile } from "./records.server";
import type { Upload } from "./upload";

/** What an upload must be. It is data, since it crosses to a worker. */
export type Preparation =
  | { as: "image"; widths: number[] }
  | { as: "document"; allowed: OriginalFormat[]; refusal: string }
  | { as: "picture" }
  | { as: "artefact" }
  | { as: "captions" };

export type PreparedFile = Pick<StoredFile, "name" | "mediaType" | "image">;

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
  if (preparation.as === "picture") return asPicture(upload, folder);
  if (preparation.as === "document") return asDocument(upload, folder, preparation);
  return preparation.as === "artefact" ? asArtefact(upload, folder) : asCaptions(upload, folder);
}

async function asPicture(upload: Upload, folder: Key): Promise<PreparedFile> {
  const format = await detectFormat(upload);
  if (PICTURE_FORMATS.includes(format.id)) return asArtefactPicture(upload, folder, format.id);
  throw format.id === "heic"
    ? formatRefusal(upload.name, format)
    : new Refusal("That is not a picture. Use a PNG, JPG, SVG, WebP, AVIF or GIF.");
}

async function asArtefact(upload: Upload, folder: Key): Promise<PreparedFile> {
  const format = await detectFormat(upload);
  if (PICTURE_FORMATS.includes(format.id)) return asArtefactPicture(upload, folder, format.id);
  if (isOriginalFormat(format.id)) return keepOriginal(upload, folder, format.id);
  throw formatRefusal(upload.name, format);
}

async function asDocument(
  upload: Upload,
  folder: Key,
  { allowed, refusal }: Preparation & { as: "document" },
): Promise<PreparedFile> {
  const { id } = await detectFormat(upload);
  // Earlier releases stored these variants as .docx, and an archive that holds one must still import.
  const found = upload.isImported && (id === "docm" || id === "dotx") ? "docx" : id;
  const format = allowed.find((one) => one === found);
  if (!format) throw new Refusal(refusal);
  return keepOriginal(upload, folder, format);
}
