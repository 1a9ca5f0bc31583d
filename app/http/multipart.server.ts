import { setImmediate as nextTurn } from "node:timers/promises";
import { parseFormData } from "@mjackson/form-data-parser";
import type { Upload } from "~/domain/files/upload";
import type { ByteBudget } from "~/domain/files/upload-room.server";
import { formatBytes, GB, MB } from "~/platform/format";
import { Refusal } from "~/platform/refusal";
import { chunksOf, MAX_TEXT_BYTES } from "./chunks.server";
import { type FileRules, IncomingFiles } from "./incoming-files.server";

export interface ReceivedFiles {
  uploads: Record<string, Upload>;
  /** Files that were too large, or did not fit on the disk. */
  refusals: Record<string, Refusal>;
}

/** How much is read past a refused file, so that the fields after it survive and the browser shows our answer. */
const MAX_DROPPED_BYTES = GB;
const MAX_FILE_PARTS = 50;

/** Streams each expected file to a temporary key. If the request as a whole fails, none is kept. */
export async function readMultipart(
  request: Request,
  rules: FileRules,
  budget?: ByteBudget,
): Promise<ReceivedFiles & { form: FormData }> {
  const files = new IncomingFiles(rules, budget);
  try {
    const body = streamOf(paced(whole(chunksOf(request)), files));
    const init = { method: "POST", headers: request.headers, body, duplex: "half" as const };
    const form = await parseFormData(new Request(request.url, init), (file) => files.receive(file));
    return { form, uploads: files.uploads, refusals: files.refusals };
  } catch (error) {
    await files.abandon();
    if (!(error instanceof Error && /^(Multipart|MaxHeader)/.test(error.name))) throw error;
    throw new Refusal("The upload arrived incomplete, and nothing was saved. Try again.", { status: 400 });
  }
}

/**
 * The parser reads as fast as it can and has no limit on text. This holds the body back while the disk catches up,
 * and counts as text whatever no file has taken.
 */
async function* paced(chunks: AsyncIterable<Uint8Array>, files: IncomingFiles): AsyncGenerator<Uint8Array> {
  let sent = 0;
  for await (const chunk of chunks) {
    yield chunk;
    sent += chunk.length;
    if (sent - files.taken > MB) {
      do {
        await Promise.all(files.writes);
        await nextTurn();
      } while (files.writes.size > 0);
    }
    if (sent - files.taken > MAX_TEXT_BYTES || files.parts > MAX_FILE_PARTS) {
      throw new Refusal(
        `The form holds more than ${formatBytes(MAX_TEXT_BYTES)} of text, or too many files. Shorten it.`,
        { status: 413 },
      );
    }
    if (files.dropped > MAX_DROPPED_BYTES) {
      throw new Refusal(Object.values(files.rules)[0]?.tooLarge ?? "This form takes no files.", { status: 413 });
    }
  }
}

/** The parser fails if the line break after the last boundary comes alone, so a tiny chunk joins the one before it. */
async function* whole(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let held: Uint8Array | undefined;
  for await (const chunk of chunks) {
    if (held && chunk.length <= 2 && held.length < MB) {
      held = Buffer.concat([held, chunk]);
      continue;
    }
    if (held) yield held;
    held = chunk;
  }
  if (held) yield held;
}

function streamOf(chunks: AsyncGenerator<Uint8Array>): ReadableStream<Uint8Array> {
  return new ReadableStream(
    {
      async pull(controller) {
        const { done, value } = await chunks.next();
        if (done) controller.close();
        else controller.enqueue(value);
      },
    },
    { highWaterMark: 0 },
  );
}
