const RIFF_HEADER_BYTES = 12;
const PICTURE_CHUNKS = ["VP8X", "ICCP", "ANIM", "ANMF"];
const FLAGS_AT = 20;
const METADATA_FLAGS = 0b1100;

/** An animated WebP with only the chunks that draw it. It must have been read as one already. */
export function withoutMetadata(webp: Buffer): Buffer {
  const kept = Buffer.alloc(webp.length);
  let length = webp.copy(kept, 0, 0, RIFF_HEADER_BYTES);
  const end = Math.min(webp.length, 8 + webp.readUInt32LE(4));
  for (let at = RIFF_HEADER_BYTES; at + 8 <= end; ) {
    const size = webp.readUInt32LE(at + 4);
    const next = Math.min(end, at + 8 + size + (size % 2));
    if (PICTURE_CHUNKS.includes(webp.toString("latin1", at, at + 4))) length += webp.copy(kept, length, at, next);
    at = next;
  }
  kept.writeUInt32LE(length - 8, 4);
  kept.writeUInt8(kept.readUInt8(FLAGS_AT) & ~METADATA_FLAGS, FLAGS_AT);
  return kept.subarray(0, length);
}
