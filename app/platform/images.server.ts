import type Sharp from "sharp";
import { pathOf } from "./store/disk.server";
import type { Key } from "./store/keys.server";
import { imageKey } from "./store/keys.server";

export interface ImageSet {
  width: number;
  height: number;
  /** One file was written for each. */
  widths: number[];
}

export const MAX_PIXELS = 50_000_000;

let loading: Promise<typeof Sharp> | undefined;

/** Loaded on first use, since an idle site has no need of its memory. Only raster formats are ever decoded. */
export function sharp(): Promise<typeof Sharp> {
  loading ??= import("sharp").then(({ default: library }) => {
    library.cache(false);
    library.block({ operation: ["VipsForeignLoad"] });
    library.unblock({
      operation: ["VipsForeignLoadJpeg", "VipsForeignLoadPng", "VipsForeignLoadNsgif", "VipsForeignLoadWebp"],
    });
    return library;
  });
  return loading;
}

/** Writes the image upright and without its metadata, at each width that does not enlarge it. */
export async function writeImageSet(source: Key, folder: Key, widths: number[]): Promise<ImageSet> {
  const open = await sharp();
  const image = open(pathOf(source), { limitInputPixels: MAX_PIXELS, autoOrient: true, failOn: "error" });
  const { width, height } = (await image.metadata()).autoOrient;
  const widest = Math.max(1, Math.min(width, Math.floor((8000 * width) / height)));
  const set: ImageSet = { width, height, widths: [...new Set(widths.map((w) => Math.min(w, widest)))] };

  for (const size of set.widths) {
    await image
      .clone()
      .resize({ width: size })
      .webp({ quality: 82, effort: 2 })
      .toFile(pathOf(imageKey(folder, size)));
  }
  return set;
}
