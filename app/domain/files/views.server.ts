import type { Origins } from "../accounts/viewer";
import { grantUrl, type Reason } from "./grants.server";
import { type Picture, pictureOf } from "./picture";
import type { StoredFile } from "./records.server";

export function filePicture(origins: Origins, file: StoredFile, reason: Reason): Picture | null {
  const root = grantUrl(origins, "file", file.id, reason);
  return file.image && pictureOf(file.image, (width) => `${root}${width}.webp`);
}

export function documentUrl(origins: Origins, file: StoredFile, reason: Reason): string {
  return grantUrl(origins, "file", file.id, reason) + encodeURIComponent(file.name);
}
