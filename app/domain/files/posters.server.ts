import { eq, sql } from "drizzle-orm";
import { keyedMutex } from "~/platform/concurrency";
import { db } from "~/platform/database.server";
import type { ImageSet } from "~/platform/images.server";
import { sharp } from "~/platform/images.server";
import { files } from "~/platform/schema/uploads";
import { commitAddition } from "~/platform/store/commit.server";
import { documentKey, type Key, tempKey } from "~/platform/store/keys.server";
import { store } from "~/platform/store/store.server";
import { runInWorker, WorkerLimitRefusal } from "~/platform/workers.server";
import { prepareInWorker } from "./intake.server";
import { findFile } from "./records.server";
import type { Upload } from "./upload";

const POSTER_WIDTHS = [480, 960, 1600];

const withLock = keyedMutex();

/** Of the PDF in `source`, a file's folder. One that cannot be drawn is kept all the same, with no poster. */
export async function drawFirstPage(memberId: string, source: Key, folder: Key): Promise<ImageSet | null> {
  await sharp();
  const input = { source: documentKey(source), folder, widths: POSTER_WIDTHS };
  return runInWorker("writeFirstPage", input, { memberId, subject: "The PDF", queue: "pictures" }).catch((error) => {
    if (error instanceof WorkerLimitRefusal) return null;
    throw error;
  });
}

export async function drawFrame(memberId: string, frame: Upload, folder: Key): Promise<ImageSet | null> {
  return (await prepareInWorker(memberId, frame, folder, { as: "image", widths: POSTER_WIDTHS })).image;
}

/** Gives a stored file the poster that it lacks. `around` runs the write, inside its transaction. */
export function addPoster(
  id: string,
  draw: (folder: Key) => Promise<ImageSet | null>,
  around: (write: () => void) => unknown = (write) => write(),
): Promise<void> {
  return withLock(id, async () => {
    const folder = tempKey();
    try {
      await store.makeFolder(folder);
      const poster = findFile(id)?.poster === null && (await draw(folder));
      if (!poster || !findFile(id)) return;
      await commitAddition(folder, { area: "files", id }, ({ bytes }) => {
        const values = { poster, bytes: sql`${files.bytes} + ${bytes}` };
        around(() => db().update(files).set(values).where(eq(files.id, id)).run());
      });
    } finally {
      await store.remove(folder);
    }
  });
}
