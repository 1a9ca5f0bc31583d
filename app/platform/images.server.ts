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
/** Stopping a worker does not stop sharp, so it has a deadline of its own, within the worker's. */
const TIMEOUT_SECONDS = 40;

let loading: Promise<typeof Sharp> | undefined;

/**
 * Loaded on first use, since an idle site has no need of its memory. Only raster formats are ever decoded. The main
 * thread must call this before a worker does, or the shared library would be unloaded when that worker stops.
 */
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

  // The source is decoded once, and the smaller sizes are made from the largest.
  const largest = image
    .resize({ width: Math.max(...set.widths) })
    .toColourspace("srgb")
    .raw({ depth: "uchar" });
  const { data, info } = await largest.timeout({ seconds: TIMEOUT_SECONDS }).toBuffer({ resolveWithObject: true });
  for (const size of set.widths) {
    await open(data, { raw: { width: info.width, height: info.height, channels: info.channels } })
      .resize({ width: size })
      .webp({ quality: 82, effort: 2 })
      .toFile(pathOf(imageKey(folder, size)));
  }
  return set;
}
