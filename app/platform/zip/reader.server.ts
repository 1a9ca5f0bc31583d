import type { FileHandle } from "node:fs/promises";
import yauzl from "yauzl";
import { KB } from "../format";

const END_RECORD = { signature: "PK\x05\x06", size: 22, commentLengthAt: 20 };
const BLOCK = 4 * KB;

/** Some transfers pad a file, and yauzl refuses a zip with anything after its end record. */
export async function sizeWithoutPadding(file: FileHandle): Promise<number> {
  const { size } = await file.stat();
  const length = Math.min(size, 128 * KB);
  const { buffer: tail } = await file.read(Buffer.alloc(length), 0, length, size - length);
  const at = tail.lastIndexOf(END_RECORD.signature, -END_RECORD.size, "latin1");
  if (at === -1) return size;
  return Math.min(size, size - length + at + END_RECORD.size + tail.readUInt16LE(at + END_RECORD.commentLengthAt));
}

/** Gives yauzl the zip's headers. It asks for a few dozen bytes at a time, so the latest block is kept. */
export class BlockReader extends yauzl.RandomAccessReader {
  #block = { start: 0, bytes: Buffer.alloc(0) };

  constructor(readonly file: FileHandle) {
    super();
  }

  override read(
    target: Buffer,
    offset: number,
    length: number,
    position: number,
    done: (error: Error | null, read?: number) => void,
  ): void {
    this.#blockWith(position, length).then(
      ({ start, bytes }) =>
        done(null, bytes.subarray(position - start, position - start + length).copy(target, offset)),
      done,
    );
  }

  async #blockWith(position: number, length: number): Promise<{ start: number; bytes: Buffer }> {
    const { start, bytes } = this.#block;
    if (position >= start && position + length <= start + bytes.length) return this.#block;
    const size = Math.max(length, BLOCK);
    const { buffer, bytesRead } = await this.file.read(Buffer.allocUnsafe(size), 0, size, position);
    this.#block = { start: position, bytes: buffer.subarray(0, bytesRead) };
    return this.#block;
  }
}
