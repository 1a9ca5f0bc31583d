import { isUtf8 } from "node:buffer";
import { decodeBuffer, getEncoding } from "encoding-sniffer";

/** Manifests can open with a long comment, so this is more than the 1,024 bytes that a browser reads. */
const maxBytes = 4096;

/** `isWhole` is false for the head of a longer file, which may end inside a character. */
export function decodeText(bytes: Buffer, isWhole = true): string {
  return decodeBuffer(bytes, { transportLayerEncodingLabel: encodingOf(bytes, isWhole) });
}

/** The encoding that a byte-order mark, an XML declaration or an HTML `<meta>` names. */
export function declaredEncoding(bytes: Buffer): string | undefined {
  const encoding = getEncoding(bytes, { maxBytes, defaultEncoding: "replacement" });
  return encoding === "replacement" ? undefined : encoding;
}

/** The library believes a declaration, but a file that was edited by hand often keeps a stale one, or moves it down. */
export function encodingOf(bytes: Buffer, isWhole: boolean): string {
  if (bytes[0] === 0 || bytes[1] === 0) return bytes[0] ? "UTF-16LE" : "UTF-16BE";
  const end = isWhole ? bytes.length : bytes.findLastIndex((byte) => byte < 0x80 || byte >= 0xc0);
  if (isUtf8(bytes.subarray(0, end))) return "UTF-8";
  const declared = declaredEncoding(bytes.subarray(Math.max(bytes.indexOf("<?xml"), 0)));
  return declared && declared !== "UTF-8" ? declared : "windows-1252";
}
