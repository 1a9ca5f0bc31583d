import { fstatSync, openSync, readSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { type Canvas, createCanvas } from "@napi-rs/canvas";
import { getDocument, PDFDataRangeTransport, VerbosityLevel } from "pdfjs-dist/legacy/build/pdf.mjs";
import { MAX_PIXELS } from "./images.server";

const PDFJS = dirname(createRequire(import.meta.url).resolve("pdfjs-dist/package.json"));
const MAX_SIZE = { width: 1600, height: 4000 };
const WHITE = 0xffffffff;

/** A PNG, or null for a blank page. It has a process to itself, and leaves the tidying to that process's end. */
export async function drawFirstPage(path: string): Promise<Uint8Array | null> {
  const pdf = await getDocument({
    range: readInPieces(path),
    disableAutoFetch: true,
    disableStream: true,
    isEvalSupported: false,
    enableXfa: false,
    maxImageSize: MAX_PIXELS,
    verbosity: VerbosityLevel.ERRORS,
    cMapUrl: `${PDFJS}/cmaps/`,
    standardFontDataUrl: `${PDFJS}/standard_fonts/`,
    wasmUrl: `${PDFJS}/wasm/`,
  }).promise;
  const page = await pdf.getPage(1);
  const { width, height } = page.getViewport({ scale: 1 });
  const viewport = page.getViewport({ scale: Math.min(MAX_SIZE.width / width, MAX_SIZE.height / height) });
  const canvas = createCanvas(Math.max(1, Math.round(viewport.width)), Math.max(1, Math.round(viewport.height)));
  await page.render({ canvas: canvas as unknown as HTMLCanvasElement, viewport, background: "#fff" }).promise;
  return isBlank(canvas) ? null : canvas.toBuffer("image/png");
}

function readInPieces(path: string): PDFDataRangeTransport {
  const file = openSync(path, "r");
  const range = new PDFDataRangeTransport(fstatSync(file).size, null);
  range.requestDataRange = (begin: number, end: number) => {
    const piece = new Uint8Array(end - begin);
    readSync(file, piece, 0, piece.length, begin);
    // pdf.js listens for the piece only once this has returned.
    queueMicrotask(() => range.onDataRange(begin, piece));
  };
  return range;
}

function isBlank(canvas: Canvas): boolean {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Uint32Array(data.buffer, data.byteOffset, data.length / 4).every((pixel) => pixel === WHITE);
}
