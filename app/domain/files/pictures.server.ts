import { isAnimation, writeAnimationSet } from "~/platform/animations.server";
import { BLANK, drawToPixels, TOO_DEMANDING } from "~/platform/drawing.server";
import { detectFileType } from "~/platform/file-types.server";
import { MB } from "~/platform/format";
import { type ImageSet, MAX_PIXELS, writeImageSet } from "~/platform/images.server";
import { asRefusal, Refusal } from "~/platform/refusal";
import type { Key } from "~/platform/store/keys.server";
import { store } from "~/platform/store/store.server";
import { readSvg } from "~/platform/svg.server";
import { formatRefusal } from "./format-refusals";
import type { PreparedFile } from "./preparing.server";
import type { Upload } from "./upload";

export const PICTURE_FORMATS = ["jpg", "png", "gif", "webp", "avif", "svg"];

const MAX_PICTURE_BYTES = 10 * MB;
const ARTEFACT_WIDTHS = [480, 960, 1600, 2240];
/** How the renderer and its XML parser word their own limits. */
const SVG_LIMIT = /exceeded|too many|amplification|entity reference loop|excessive depth|limit/i;

/** A cover or an avatar. */
export async function asImage(upload: Upload, folder: Key, widths: number[]): Promise<PreparedFile> {
  const type = (await detectFileType(upload.key)) ?? "";
  if (type === "heif") throw formatRefusal(upload.name, { id: type });
  if (!["jpg", "png", "apng", "gif", ...(upload.isImported ? ["webp"] : [])].includes(type))
    throw new Refusal("Only JPG, PNG, and GIF files are allowed.");
  return prepared(upload, await writeImageSet(upload.key, folder, widths).catch(refuseUnreadable));
}

/** `format` is one of `PICTURE_FORMATS`. */
export async function asArtefactPicture(upload: Upload, folder: Key, format: string): Promise<PreparedFile> {
  if (upload.bytes > MAX_PICTURE_BYTES && !(upload.isImported && format === "webp")) {
    const advice = format === "gif" ? "Resize it, or save an animation as an MP4 video," : "Resize it";
    throw new Refusal(`A picture can be 10 MB. ${advice} and try again.`, { status: 413 });
  }
  const writing =
    format === "svg" || format === "avif"
      ? writeDrawn(upload.key, folder, format)
      : writeDecoded(upload.key, folder, format).catch(refuseUnreadable);
  return prepared(upload, await writing);
}

function prepared({ name }: Upload, image: ImageSet): PreparedFile {
  return { name, mediaType: "image/webp", image };
}

async function writeDecoded(key: Key, folder: Key, format: string): Promise<ImageSet> {
  const moves = (format === "gif" || format === "webp") && (await isAnimation(key));
  return (moves ? writeAnimationSet : writeImageSet)(key, folder, ARTEFACT_WIDTHS);
}

async function writeDrawn(key: Key, folder: Key, format: "svg" | "avif"): Promise<ImageSet> {
  const bytes = await (format === "svg" ? readSvg(key) : store.read(key));
  if (format === "avif" && bytes.toString("latin1", 8, 12) === "avis")
    throw new Refusal("An animated AVIF cannot be shown. Save it as an MP4 video or a GIF, and upload that.");
  const drawing = await drawToPixels({ format, bytes, width: Math.max(...ARTEFACT_WIDTHS) });
  if ("failure" in drawing) throw format === "svg" ? undrawableSvg(drawing.failure) : unreadableImage(drawing.failure);
  const { widths } = await writeImageSet(drawing.png, folder, ARTEFACT_WIDTHS).catch(refuseUnreadable);
  return { width: drawing.width, height: drawing.height, widths };
}

function refuseUnreadable(error: unknown): never {
  throw asRefusal(error) ?? unreadableImage(String(error));
}

function unreadableImage(cause: string): Refusal {
  if (cause === TOO_DEMANDING)
    return new Refusal("The image takes too much time or memory to read. Save it as a JPG or PNG, and upload that.", {
      status: 413,
    });
  return /pixel limit/i.test(cause)
    ? new Refusal(
        `The image has more than ${MAX_PIXELS / 1e6} million pixels, which is the limit. Resize it and try again.`,
        { status: 413 },
      )
    : new Refusal("The image is damaged or incomplete. Save it again as a JPG or PNG, and upload that.");
}

function undrawableSvg(cause: string): Refusal {
  if (cause === BLANK)
    return new Refusal(
      "The SVG shows nothing when it is drawn. Pictures that it links to are not fetched, so embed them, or export it as a PNG and upload that.",
    );
  return cause === TOO_DEMANDING || SVG_LIMIT.test(cause)
    ? new Refusal("The SVG is too complex to draw. Export it as a PNG, and upload that.", { status: 413 })
    : new Refusal("The SVG is damaged or cannot be drawn. Export it again, or as a PNG, and upload that.");
}
