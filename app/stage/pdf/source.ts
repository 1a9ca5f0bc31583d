import { PDFDataRangeTransport } from "pdfjs-dist/legacy/build/pdf.mjs";
import { showProblem } from "./screens";

type Source =
  | { data: Uint8Array }
  | { range: PDFDataRangeTransport; rangeChunkSize: number; disableAutoFetch: true; disableStream: true };

const CHUNK_BYTES = 256 * 1024;
const FIRST_BYTES = 8 * CHUNK_BYTES;

/**
 * A small PDF whole, or a large one in pieces as its pages are read. pdf.js can fetch pieces itself, but then waits in
 * silence for one that failed. Here a failure shows its message, and gives undefined.
 */
export async function fetchSource(url: string): Promise<Source | undefined> {
  const first = await fetchRange(url, 0, FIRST_BYTES);
  if (!first) return undefined;
  if (first.data.length >= first.total) return { data: first.data };

  const range = new PDFDataRangeTransport(first.total, first.data);
  range.requestDataRange = async (begin: number, end: number) => {
    const piece = await fetchRange(url, begin, end);
    if (piece) range.onDataRange(begin, piece.data.length === piece.total ? piece.data.slice(begin, end) : piece.data);
  };
  return { range, rangeChunkSize: CHUNK_BYTES, disableAutoFetch: true, disableStream: true };
}

/** A host that knows nothing of ranges sends the whole file. */
async function fetchRange(
  url: string,
  begin: number,
  end: number,
): Promise<{ data: Uint8Array; total: number } | undefined> {
  try {
    const response = await fetch(url, { headers: { Range: `bytes=${begin}-${end - 1}` } });
    if (response.ok) {
      const data = new Uint8Array(await response.arrayBuffer());
      return { data, total: Number(response.headers.get("Content-Range")?.split("/")[1]) || data.length };
    }
    showProblem([403, 404, 410].includes(response.status) ? "closed" : "unavailable");
  } catch {
    showProblem("unavailable");
  }
  return undefined;
}
