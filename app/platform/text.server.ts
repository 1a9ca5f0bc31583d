import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";

/** Reads a text file as it was saved, whatever it claims: hand-edited files often keep a stale declaration. */
export function decodeText(bytes: Buffer): string {
  return iconv.decode(bytes, encodingOf(bytes));
}

/** The encoding that an XML declaration or an HTML `<meta>` names. */
export function declaredEncoding(bytes: Buffer): string | undefined {
  const head = bytes.toString("latin1", 0, 4096);
  return /(?:<\?xml[^>]*encoding|<meta[^>]*charset)\s*=\s*["']?([\w-]+)/i.exec(head)?.[1];
}

function encodingOf(bytes: Buffer): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  // The bytes may be the head of a longer file, and end inside a character.
  if (isUtf8(bytes) || (bytes.length >= 65536 && [1, 2, 3].some((cut) => isUtf8(bytes.subarray(0, -cut))))) {
    return "utf-8";
  }

  const declared = declaredEncoding(bytes);
  const believable = declared && iconv.encodingExists(declared) && !/^(utf|ucs|iso-8859-1$|us-ascii)/i.test(declared);
  return believable ? declared : "windows-1252";
}
