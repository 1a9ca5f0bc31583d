import type Sharp from "sharp";
import { pathOf } from "./store/disk.server";
import type { Key } from "./store/keys.server";
import { imageKey } from "./store/keys.server";

export interface ImageSet {
  width: number;
  height: number;
  /** One file was written for each. */
  widths: number[];
  /** Its files move, and its first frame is at `stillKey`. `height` is one frame's. */
  isAnimated?: true;
}

export const MAX_PIXELS = 50_000_000;
/** Of a stored image. */
export const MAX_HEIGHT = 8000;
export const WEBP_OPTIONS = { quality: 82, effort: 2 };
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
export async function writeImageSet(source: Key | Buffer, folder: Key, widths: number[]): Promise<ImageSet> {
  const open = await sharp();
  const input = typeof source === "string" ? pathOf(source) : source;
  const image = open(input, { limitInputPixels: MAX_PIXELS, autoOrient: true, failOn: "error" });
  const { width, height } = (await image.metadata()).autoOrient;
  const set: ImageSet = { width, height, widths: widthsThatFit(width, height, widths) };

  // The source is decoded once, and the smaller sizes are made from the largest.
  const largest = image
    .resize({ width: Math.max(...set.widths) })
    .toColourspace("srgb")
    .raw({ depth: "uchar" });
  const { data, info } = await largest.timeout({ seconds: TIMEOUT_SECONDS }).toBuffer({ resolveWithObject: true });
  for (const size of set.widths) {
    await open(data, { raw: { width: info.width, height: info.height, channels: info.channels } })
      .resize({ width: size })
      .webp(WEBP_OPTIONS)
      .toFile(pathOf(imageKey(folder, size)));
  }
  return set;
}

export function widthsThatFit(width: number, height: number, widths: number[]): number[] {
  const widest = Math.max(1, Math.min(width, Math.floor((MAX_HEIGHT * width) / height)));
  return [...new Set(widths.map((size) => Math.min(size, widest)))];
}
