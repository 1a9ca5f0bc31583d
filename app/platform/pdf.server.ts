import { execFile } from "node:child_process";
import { resolve } from "node:path";
import { MB } from "./format";
import { type ImageSet, writeImageSet } from "./images.server";
import { logError } from "./log.server";
import { pathOf } from "./store/disk.server";
import { type Key, tempKey } from "./store/keys.server";
import { store } from "./store/store.server";

/**
 * Writes a PDF's first page as `writeImageSet` writes a picture, so the main thread must have called `sharp`. Null if
 * the PDF is damaged or needs a password, or the page is blank or passes the limits on drawing it.
 */
export async function writeFirstPage({
  source,
  folder,
  widths,
}: {
  source: Key;
  folder: Key;
  widths: number[];
}): Promise<ImageSet | null> {
  const png = await drawInOwnProcess(source);
  if (!png) return null;

  const drawing = tempKey();
  try {
    await store.write(drawing, png);
    return await writeImageSet(drawing, folder, widths);
  } finally {
    await store.remove(drawing);
  }
}

/**
 * A thread is not enough. What pdf.js inflates lies outside the heap limit, so that a few kilobytes can take gigabytes,
 * and a thread that is stopped while drawing leaves its memory with the server.
 */
function drawInOwnProcess(source: Key): Promise<Buffer | null> {
  const command = [resolve("build/workers/first-page.js"), pathOf(source)];
  return new Promise((settle) => {
    execFile(process.execPath, command, { encoding: "buffer", maxBuffer: 64 * MB }, (error, png, complaint) => {
      const couldNotStart = typeof error?.code === "string";
      if (error && !error.signal && (couldNotStart || complaint.length > 0)) logError("drawing a PDF", error);
      settle(error || png.length === 0 ? null : png);
    });
  });
}
