import { randomBytes } from "node:crypto";
import { createWriteStream } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { ZipFile } from "yazl";
import { scratch } from "./measuring";

/** Returns the zip's path. */
export async function writePackage(name: string, files: Record<string, Buffer | string>): Promise<string> {
  const [zip, path] = [new ZipFile(), join(scratch, name)];
  for (const [file, bytes] of Object.entries({ "index.html": "<!doctype html><title>Bench</title><p>Ready", ...files }))
    zip.addBuffer(Buffer.from(bytes), file);
  zip.end();
  await pipeline(zip.outputStream, createWriteStream(path));
  return path;
}

/** Just under the default upload limit, in 3,000 files: scripts that compress, and pictures and video that do not. */
export function writeLargePackage(script: Buffer): Promise<string> {
  const files = Array.from({ length: 2999 }, (_, index) => {
    if (index < 10) return [`video/${index}.mp4`, randomBytes(5_000_000)];
    const folder = `slides/${index % 60}`;
    return index % 3
      ? [`${folder}/${index}.jpg`, randomBytes(23_000)]
      : [`${folder}/${index}.js`, script.subarray(index * 50, index * 50 + 20_000)];
  });
  return writePackage("large.zip", Object.fromEntries(files));
}
