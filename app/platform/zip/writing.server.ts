import { createReadStream, type ReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import type { Writable } from "node:stream";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { ZipFile } from "yazl";
import { pathOf } from "../store/disk.server";
import type { Key } from "../store/keys.server";

/** An upload, a file on disk, or text that is made when its turn comes, whole or in pieces. */
export type ZipSource = { key: Key } | { path: string } | { text: () => string | Iterable<string> | Promise<Buffer> };

const COMPRESSIBLE = /\.(db|m?js|css|x?html?|json|xml|xsd|svg|txt|vtt|ttf)$/i;

/** One source is open at a time and is read no faster than the output takes it, so memory stays flat. */
export async function writeZip(
  sources: Iterable<[name: string, source: ZipSource]>,
  output: Writable,
  mode = 0o644,
): Promise<void> {
  const zip = new ZipFile();
  let reading: ReadStream | undefined;
  const fail = (error: Error): void => void output.destroy(error);
  zip.on("error", fail);

  const add = async (): Promise<void> => {
    for (const [name, given] of sources) {
      const source = "key" in given ? { path: pathOf(given.key) } : given;
      const options = {
        compress: COMPRESSIBLE.test(name),
        mode: 0o100000 | mode,
        size: "path" in source ? (await stat(source.path)).size : undefined,
      };
      if (output.destroyed) return;
      zip.addReadStreamLazy(name, options, (give) => {
        if ("text" in source)
          Promise.resolve()
            .then<string | Buffer | Iterable<string>>(source.text)
            .then(
              (text) => give(null, Readable.from(typeof text === "string" ? [text] : text, { objectMode: false })),
              fail,
            );
        else if (!output.destroyed) {
          reading = createReadStream(source.path).on("error", fail);
          give(null, reading);
        }
      });
    }
    zip.end();
  };
  add().catch(fail);
  await pipeline(zip.outputStream, output).finally(() => reading?.destroy());
}
