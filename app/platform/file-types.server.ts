import { type Detector, type FileTypeResult, fileTypeFromBuffer } from "file-type";
import { KB } from "./format";
import type { Key } from "./store/keys.server";
import { store } from "./store/store.server";

const SAMPLE_BYTES = 4100;
const MAX_TAGS = 8;
/** Some taggers leave zeros that the tag's size does not count. */
const MAX_PADDING = 64 * KB;

/** The library looks inside a zip to name what it holds. Our readers do that themselves, within their limits. */
const anyZip: Detector = startingWith(/^PK/, "zip", "application/zip");

/** PDF readers allow blank lines and a byte-order mark before the header, and some tools write them. */
const paddedPdf: Detector = startingWith(/^\s+(\xef\xbb\xbf)?%PDF-/, "pdf", "application/pdf");

/** An AVIF may give a general brand first, and its own among those that follow. */
const anyAvif: Detector = startingWith(/^.{4}ftyp(.{4}){0,8}avi[fs]/s, "avif", "image/avif");

/** Photos share MP4's container, and the library takes any brand that it does not know for a video. */
const anyHeif: Detector = startingWith(/^.{4}ftyp(hei|hev|mif|msf|avi)/s, "heif", "image/heif");

/** Office's clip art, which the library does not know. */
const emf: Detector = startingWith(/^.\0\0\0.{36} EMF/s, "emf", "image/emf");
const wmf: Detector = startingWith(/^\xd7\xcd\xc6\x9a/, "wmf", "image/wmf");

/** The library names no TIFF whose directory lies beyond the sample, and most tools write it last. */
const anyTiff: Detector = startingWith(/^(II\*\0|MM\0\*)/, "tif", "image/tiff");

/** What a file is by its content, as the usual extension for that type. */
export async function detectFileType(key: Key): Promise<string | undefined> {
  return (await detect(key))?.ext;
}

export async function detectMediaType(key: Key): Promise<string | undefined> {
  return (await detect(key))?.mime;
}

export async function detect(key: Key): Promise<FileTypeResult | undefined> {
  const head = await store.readHead(key, SAMPLE_BYTES);
  if (head.toString("latin1", 0, 3) === "ID3") return detectAfterTags(key);
  return fileTypeFromBuffer(head, { customDetectors: [anyZip, paddedPdf, anyAvif, anyHeif, emf, wmf, anyTiff] });
}

/** ID3 tags hold cover art, so they can run to megabytes. AAC and FLAC files carry them too. */
async function detectAfterTags(key: Key): Promise<FileTypeResult | undefined> {
  const file = await store.open(key);
  try {
    for (let position = 0, count = 0; count <= MAX_TAGS; count++) {
      const { buffer, bytesRead } = await file.read(Buffer.alloc(MAX_PADDING), 0, MAX_PADDING, position);
      const start = buffer.findIndex((byte) => byte !== 0);
      if (start === -1) return undefined;
      const rest = buffer.subarray(start, bytesRead);
      if (rest.toString("latin1", 0, 3) !== "ID3") {
        const type = await fileTypeFromBuffer(rest, { customDetectors: [anyZip], mpegOffsetTolerance: 2 * KB });
        return type?.mime.startsWith("audio/") ? type : undefined;
      }
      const footer = (rest[5] ?? 0) & 0x10 ? 10 : 0;
      position += start + 10 + rest.subarray(6, 10).reduce((size, byte) => size * 128 + (byte & 0x7f), 0) + footer;
    }
    return undefined;
  } finally {
    await file.close();
  }
}

function startingWith(pattern: RegExp, ext: string, mime: string): Detector {
  return {
    id: ext,
    async detect(tokenizer) {
      const head = Buffer.alloc(1024);
      await tokenizer.peekBuffer(head, { mayBeLess: true });
      return pattern.test(head.toString("latin1")) ? { ext, mime } : undefined;
    },
  };
}
