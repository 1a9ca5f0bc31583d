import type { FileHandle } from "node:fs/promises";
import type { FileUpload } from "@mjackson/form-data-parser";
import { normaliseLine } from "~/domain/fields";
import type { Upload, UploadRule } from "~/domain/files/upload";
import type { ByteBudget } from "~/domain/files/upload-room.server";
import { KB, truncate } from "~/platform/format";
import { asRefusal, Refusal } from "~/platform/refusal";
import { refuseIfNoRoomFor } from "~/platform/reserve.server";
import type { Key } from "~/platform/store/keys.server";
import { tempKey } from "~/platform/store/keys.server";
import { store } from "~/platform/store/store.server";

/** By field name. A file under any other name is read past and dropped. */
export type FileRules = Record<string, UploadRule>;

const WRITE_SIZE = 256 * KB;

/** Writes the files of one multipart request to temporary keys, counting their bytes as they arrive. */
export class IncomingFiles {
  readonly uploads: Record<string, Upload> = {};
  readonly refusals: Record<string, Refusal> = {};
  /** Every byte of file content that has been taken from the parser, kept or not. */
  taken = 0;
  dropped = 0;
  parts = 0;
  readonly writes = new Set<Promise<unknown>>();
  readonly #readers: ReadableStreamDefaultReader<Uint8Array>[] = [];
  readonly #running: Promise<void>[] = [];
  readonly #keys = new Map<string, Key>();

  constructor(
    readonly rules: FileRules,
    readonly budget?: ByteBudget,
  ) {}

  receive(file: FileUpload): Promise<void> {
    this.parts += 1;
    const reader = file.stream().getReader();
    const running = this.#save(file, this.#batches(reader));
    this.#readers.push(reader);
    this.#running.push(running);
    return running;
  }

  /** The parser never ends a part that was cut off, so its reader is ended here. */
  async abandon(): Promise<void> {
    await Promise.allSettled(this.#readers.map((reader) => reader.cancel()));
    await Promise.allSettled(this.#running);
    await Promise.all([...this.#keys.values()].map(store.remove));
  }

  async #save(file: FileUpload, batches: AsyncIterable<Buffer>): Promise<void> {
    const field = file.fieldName ?? "";
    const name = truncate(normaliseLine(file.name.replace(/^.*[\\/]/, "").replaceAll("%22", '"')), 200);
    const rule = name && Object.hasOwn(this.rules, field) && !this.#keys.has(field) ? this.rules[field] : undefined;
    const upload: Upload = { key: tempKey(), name, bytes: 0 };
    let handle: FileHandle | undefined;
    const write = async (bytes: Buffer): Promise<void> => {
      upload.bytes += bytes.length;
      if (rule && upload.bytes > rule.maxBytes) throw new Refusal(rule.tooLarge, { status: 413, field });
      this.budget?.spend(bytes.length);
      refuseIfNoRoomFor(bytes.length);
      handle ??= await store.create(upload.key);
      await handle.writeFile(bytes);
    };

    if (rule) this.#keys.set(field, upload.key);
    let failure: unknown;
    for await (const bytes of batches) {
      if (rule && !failure) failure = await this.#track(write(bytes));
      else this.dropped += bytes.length;
    }
    await handle?.close();

    if (rule && !failure) this.uploads[field] = upload;
    if (!failure) return;
    await store.remove(upload.key);
    const refusal = asRefusal(failure);
    if (!refusal) throw failure;
    this.refusals[field] = refusal;
  }

  /** Resolves with the write's error, if it had one. */
  #track(write: Promise<void>): Promise<unknown> {
    const settled = write.catch((error) => error).finally(() => this.writes.delete(settled));
    this.writes.add(settled);
    return settled;
  }

  /** The last batch may be empty, so that an empty file is written too. */
  async *#batches(reader: ReadableStreamDefaultReader<Uint8Array>): AsyncGenerator<Buffer> {
    let batch: Uint8Array[] = [];
    let size = 0;
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      batch.push(next.value);
      size += next.value.length;
      this.taken += next.value.length;
      if (size < WRITE_SIZE) continue;
      yield Buffer.concat(batch);
      [batch, size] = [[], 0];
    }
    yield Buffer.concat(batch);
  }
}
