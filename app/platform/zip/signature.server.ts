import { open } from "node:fs/promises";

const OTHER_ARCHIVES: [kind: string, offset: number, signature: string][] = [
  ["7z", 0, "7z\xbc\xaf\x27\x1c"],
  ["RAR", 0, "Rar!\x1a\x07"],
  ["gzip (.tar.gz)", 0, "\x1f\x8b"],
  ["bzip2", 0, "BZh"],
  ["xz", 0, "\xfd7zXZ"],
  ["tar", 257, "ustar"],
];

export async function readHead(path: string, bytes: number): Promise<Buffer> {
  const file = await open(path);
  try {
    const length = Math.min(bytes, (await file.stat()).size);
    const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(length), 0, length, 0);
    return buffer.subarray(0, bytesRead);
  } finally {
    await file.close();
  }
}

export function startsLikeZip(head: Buffer): boolean {
  return head.toString("latin1", 0, 2) === "PK";
}

/** Names the archive format, when the bytes are an archive but not a zip. */
export function otherArchiveKind(head: Buffer): string | undefined {
  return OTHER_ARCHIVES.find(([, offset, signature]) => head.toString("latin1", offset).startsWith(signature))?.[0];
}
