import { fileKey, folderKey, type Key, stillKey } from "~/platform/store/keys.server";
import type { Origins } from "../accounts/viewer";
import { grantUrl, type Reason } from "./grants.server";
import { type Picture, pictureOf } from "./picture";
import type { StoredFile } from "./records.server";

/** What follows a file's grant in the address of a PDF's viewer, and of an animated picture's first frame. */
export const VIEWER = "__viewer__";
const STILL = "still.webp";

export function filePicture(origins: Origins, file: StoredFile, reason: Reason): Picture | null {
  const root = file.image && grantUrl(origins, "file", file.id, reason);
  return file.image && pictureOf(file.image, (width) => `${root}${width}.webp`);
}

/** What stands for a file until it is played or opened. */
export function filePoster(origins: Origins, file: StoredFile, reason: Reason): Picture | null {
  const { image, poster } = file;
  if (!image?.isAnimated) return filePicture(origins, { ...file, image: poster }, reason);
  return { src: grantUrl(origins, "file", file.id, reason) + STILL, width: image.width, height: image.height };
}

export function documentUrl(origins: Origins, file: StoredFile, reason: Reason): string {
  return grantUrl(origins, "file", file.id, reason) + encodeURIComponent(file.name);
}

export function viewerUrl(origins: Origins, file: StoredFile, reason: Reason): string | null {
  return file.mediaType === "application/pdf" ? grantUrl(origins, "file", file.id, reason) + VIEWER : null;
}

/** The stored image that the last step of one of these addresses names, if it names one. */
export function imageNamed(file: StoredFile, name: string): Key | undefined {
  if (name === STILL) return file.image?.isAnimated && stillKey(folderKey("files", file.id));
  const width = (file.image ?? file.poster)?.widths.find((size) => name === `${size}.webp`);
  return width ? fileKey(file, width) : undefined;
}
