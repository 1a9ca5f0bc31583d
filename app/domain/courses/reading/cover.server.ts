import type { ImageSet } from "~/platform/images.server";
import { writeImageSet } from "~/platform/images.server";
import { asRefusal } from "~/platform/refusal";
import type { Key } from "~/platform/store/keys.server";
import { store } from "~/platform/store/store.server";

const COVER_WIDTHS = [480, 960, 1600];

/** Uses the first candidate that can be read. Without one the course loses nothing: it gets a typographic cover. */
export async function writeCover({ candidates, folder }: { candidates: Key[]; folder: Key }): Promise<ImageSet | null> {
  await store.makeFolder(folder);
  for (const key of candidates) {
    try {
      return await writeImageSet(key, folder, COVER_WIDTHS);
    } catch (error) {
      if (asRefusal(error)) throw error;
    }
  }
  return null;
}
