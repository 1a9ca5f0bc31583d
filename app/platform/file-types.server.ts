import { type Detector, type FileTypeResult, fileTypeFromBuffer } from "file-type";
import type { Key } from "./store/keys.server";
import { store } from "./store/store.server";

const SAMPLE_BYTES = 4100;

/** The library looks inside a zip to name what it holds. Our readers do that themselves, within their limits. */
const anyZip: Detector = startingWith(/^PK/, "zip", "application/zip");

/** PDF readers allow blank lines and a byte-order mark before the header, and some tools write them. */
const paddedPdf: Detector = startingWith(/^\s+(\xef\xbb\xbf)?%PDF-/, "pdf", "application/pdf");

/** Photos share MP4's container, and the library takes any brand that it does not know for a video. */
const anyHeif: Detector = startingWith(/^.{4}ftyp(hei|hev|mif|msf|avi)/s, "heif", "image/heif");

/** What a file is by its content, as the usual extension for that type. */
export async function detectFileType(key: Key): Promise<string | undefined> {
  return (await detect(key))?.ext;
}

export async function detectMediaType(key: Key): Promise<string | undefined> {
  return (await detect(key))?.mime;
}

async function detect(key: Key): Promise<FileTypeResult | undefined> {
  const head = await store.readHead(key, SAMPLE_BYTES);
  return fileTypeFromBuffer(head, { customDetectors: [anyZip, paddedPdf, anyHeif] });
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
