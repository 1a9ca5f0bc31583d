import { digestOf } from "~/platform/ids.server";
import type { Origins } from "../accounts/viewer";
import type { Picture } from "./picture";

/** Where the content host serves preview images. They need no grant, as they show only what a stranger may see. */
export const PREVIEW_IMAGES = "__card__";

/** The address changes with what is `shown`. */
export function previewUrl(origins: Origins, path: string, shown: unknown[], extension = "jpg"): string {
  return `${origins.content.replace("*", "files")}/${PREVIEW_IMAGES}/${path}.${extension}?v=${digestOf(JSON.stringify(shown)).slice(0, 8)}`;
}

export function logoIconUrl(origins: Origins, username: string, logo: Picture): string {
  return previewUrl(origins, `icon/${username}`, [logo.src], "png");
}
