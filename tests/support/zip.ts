import { crc32, deflateRawSync } from "node:zlib";

function fields(...pairs) {
  return Buffer.concat(
    pairs.map(([size, value]) => {
      const bytes = Buffer.alloc(8);
      bytes.writeBigUInt64LE(BigInt(value));
      return bytes.subarray(0, size);
    }),
  );
}

/**
 * Writes a zip byte by byte, so that a test can make the ones that no library would.
 * Takes `{ name: content }`, or entries with any of: name, data, method, flags, mode, size, crc, packed, zip64.
 */
export function zip(files) {
  const entries = Array.isArray(files) ? files : Object.entries(files).map(([name, data]) => ({ name, data }));
  const [bodies, directory] = [[], []];
  let offset = 0;

  for (const entry of entries) {
    const [name, data] = [Buffer.from(entry.name), Buffer.from(entry.data ?? "")];
    const { method = 8, flags = 0x800, mode = 0o100644, size = data.length, crc = crc32(data), zip64 } = entry;
    const packed = entry.packed ?? (method === 0 ? data : deflateRawSync(data));
    const extra = zip64 ? fields([2, 1], [2, 16], [8, size], [8, packed.length]) : Buffer.alloc(0);
    const sizes = zip64 ? [0xffffffff, 0xffffffff] : [packed.length, size];
    const header = (known) =>
      fields(
        [2, 20],
        [2, flags | (zip64 ? 8 : 0)],
        [2, method],
        [4, 0x58210000],
        ...[crc, ...sizes].map((value) => [4, known ? value : 0]),
        [2, name.length],
        [2, extra.length],
      );

    const descriptor = zip64 ? fields([4, 0x08074b50], [4, crc], [8, packed.length], [8, size]) : Buffer.alloc(0);
    const body = Buffer.concat([fields([4, 0x04034b50]), header(!zip64), name, extra, packed, descriptor]);
    directory.push(
      fields([4, 0x02014b50], [2, 0x31e]),
      header(true),
      fields([6, 0], [4, mode * 0x10000], [4, offset]),
      name,
      extra,
    );
    bodies.push(body);
    offset += body.length;
  }

  const listing = Buffer.concat(directory);
  const end = fields(
    [4, 0x06054b50],
    [4, 0],
    [2, entries.length],
    [2, entries.length],
    [4, listing.length],
    [4, offset],
    [2, 0],
  );
  return Buffer.concat([...bodies, listing, end]);
}
