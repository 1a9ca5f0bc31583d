import { formatCount } from "./format";
import { type ImageSet, MAX_PIXELS, sharp, WEBP_OPTIONS, widthsThatFit } from "./images.server";
import { Refusal } from "./refusal";
import { pathOf } from "./store/disk.server";
import { imageKey, type Key, stillKey } from "./store/keys.server";
import { store } from "./store/store.server";
import { withoutMetadata } from "./webp.server";

/** `pixels` counts every frame. `seconds` is for all widths together, within the worker's deadline. */
export const ANIMATION_LIMITS = { frames: 3000, framePixels: 4096 * 4096, pixels: 1_500_000_000, seconds: 45 };
/** Each width decodes and encodes every frame again, so a long animation gets fewer. */
const MAX_PIXELS_FOR = { everyWidth: 60_000_000, twoWidths: 300_000_000 };
/** sharp decodes a GIF a frame at a time, but a WebP all at once. A longer WebP is therefore kept as it is. */
const MAX_DECODED_WEBP_PIXELS = 25_000_000;

/** For a GIF or a WebP. */
export async function isAnimation(source: Key): Promise<boolean> {
  const { pages = 1 } = await (await sharp())(pathOf(source), { limitInputPixels: MAX_PIXELS }).metadata();
  return pages > 1;
}

/** Keeps each frame's delay and the number of loops. */
export async function writeAnimationSet(source: Key, folder: Key, wanted: number[]): Promise<ImageSet> {
  const deadline = Date.now() + ANIMATION_LIMITS.seconds * 1000;
  const open = await sharp();
  const firstFrame = open(pathOf(source), { limitInputPixels: MAX_PIXELS, failOn: "error" });
  const { format, width, height, pages = 1 } = await firstFrame.metadata();
  const pixels = width * height * pages;
  const limits = ANIMATION_LIMITS;
  if (pages > limits.frames || width * height > limits.framePixels || pixels > limits.pixels)
    throw tooLong(pages, width, height);

  const widths = affordable(widthsThatFit(width, height, wanted), pixels);
  await firstFrame
    .resize({ width: Math.max(...widths) })
    .webp(WEBP_OPTIONS)
    .toFile(pathOf(stillKey(folder)));
  if (format === "webp" && pixels > MAX_DECODED_WEBP_PIXELS) {
    if (!widths.includes(width)) throw tooLong(pages, width, height);
    await store.write(imageKey(folder, width), withoutMetadata(await store.read(source)));
    return { width, height, widths: [width], isAnimated: true };
  }
  for (const size of widths) {
    const seconds = Math.ceil((deadline - Date.now()) / 1000);
    if (seconds < 1) throw tooLong(pages, width, height);
    await open(pathOf(source), { animated: true, limitInputPixels: limits.pixels, failOn: "error" })
      // This stops a WebP's partial frames from being shrunk one by one as they load, which leaves seams.
      .pipelineColourspace("srgb")
      .resize({ width: size })
      .webp(WEBP_OPTIONS)
      .timeout({ seconds })
      .toFile(pathOf(imageKey(folder, size)))
      .catch((error) => Promise.reject(/timeout/.test(String(error)) ? tooLong(pages, width, height) : error));
  }
  return { width, height, widths, isAnimated: true };
}

function affordable(widths: number[], pixels: number): number[] {
  if (pixels <= MAX_PIXELS_FOR.everyWidth) return widths;
  const keepsSmallest = pixels <= MAX_PIXELS_FOR.twoWidths;
  return widths.filter((_, index) => index === widths.length - 1 || (index === 0 && keepsSmallest));
}

function tooLong(frames: number, width: number, height: number): Refusal {
  return new Refusal(
    `The animation is too long or too large to convert: it has ${formatCount(frames)} frames of ${width} × ${height} pixels. Save it as an MP4 video and upload that, or shorten it.`,
    { status: 413 },
  );
}
