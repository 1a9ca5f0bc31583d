import { readdir } from "node:fs/promises";
import { resolve } from "node:path";
import sharp from "sharp";
import { BLANK, DRAWING_LIMITS, type DrawingOutcome, type DrawingRequest } from "./drawing.server";
import { MAX_HEIGHT, MAX_PIXELS } from "./images.server";

/** Bytes have no address to resolve a reference against, so the renderer follows none but `data:`. */
const LOADERS = { svg: "VipsForeignLoadSvgBuffer", avif: "VipsForeignLoadHeifBuffer" };
const FONTS = "build/preview-fonts";
const PNG_OPTIONS = { compressionLevel: 1 };

// The build makes a program of this file, which `drawToPixels` runs.
process.once("disconnect", stop);
process.once("message", async (request: DrawingRequest) => {
  // sharp works on other threads, which leaves this one free to watch.
  setInterval(() => process.memoryUsage.rss() > DRAWING_LIMITS[request.format].memoryBytes && stop(), 10);
  sharp.cache(false);
  sharp.block({ operation: ["VipsForeignLoad"] });
  sharp.unblock({ operation: [LOADERS[request.format]] });
  const drawing = request.format === "svg" ? drawSvg(request) : drawAvif(request);
  process.send?.(await drawing.catch((error) => ({ failure: String(error) })));
});

/** `process.exit` would wait for sharp's threads. */
function stop(): void {
  process.kill(process.pid, "SIGKILL");
}

async function drawAvif({ bytes, width }: DrawingRequest): Promise<DrawingOutcome> {
  const image = sharp(bytes, { limitInputPixels: MAX_PIXELS, autoOrient: true, failOn: "error" });
  const size = (await image.metadata()).autoOrient;
  const fitted = image.resize({ width, height: MAX_HEIGHT, fit: "inside", withoutEnlargement: true });
  return { png: await fitted.png(PNG_OPTIONS).toBuffer(), ...size };
}

async function drawSvg({ bytes, width }: DrawingRequest): Promise<DrawingOutcome> {
  await loadFonts();
  // The nominal size is rounded to whole pixels, which would distort a tiny drawing.
  const nominal = await sharp(bytes, { limitInputPixels: false }).metadata();
  const density =
    Math.min(nominal.width, nominal.height) < 100 && Math.max(nominal.width, nominal.height) < 10_000 ? 7200 : 72;
  const { data, info } = await sharp(bytes, { limitInputPixels: false, density })
    .resize({ width, height: MAX_HEIGHT, fit: "inside" })
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  if (isTransparent(data)) return { failure: BLANK };
  const size = { width: info.width, height: info.height };
  return {
    png: await sharp(data, { raw: { ...size, channels: 4 } })
      .png(PNG_OPTIONS)
      .toBuffer(),
    ...size,
  };
}

function isTransparent(pixels: Buffer): boolean {
  for (let alpha = 3; alpha < pixels.length; alpha += 4) if (pixels[alpha] !== 0) return false;
  return true;
}

/** A server may have no fonts but those that we ship. One stays known once any text has been set with its file. */
async function loadFonts(): Promise<void> {
  for (const name of await readdir(FONTS).catch(() => []))
    await sharp({ text: { text: "a", fontfile: resolve(FONTS, name) } }).toBuffer();
}
