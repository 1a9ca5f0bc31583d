import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { MB } from "~/platform/format";
import { errorCode } from "~/platform/refusal";

/** The deadline is well within that of the task that starts this program. */
const LIMITS = { memoryBytes: 512 * MB, heapMb: 256, deadlineMs: 20_000, checkEveryMs: 20 };

// A program that takes a PDF's path, and prints its first page as a PNG, or nothing. One thread draws and one watches.
if (isMainThread) watch(process.argv[2]);
else await draw(workerData);

function watch(path: string | undefined): void {
  const drawing = new Worker(new URL(import.meta.url), {
    workerData: path,
    resourceLimits: { maxOldGenerationSizeMb: LIMITS.heapMb },
    // Whatever pdf.js prints must stay out of the picture's bytes.
    stdout: true,
  });
  setTimeout(stop, LIMITS.deadlineMs);
  setInterval(() => process.memoryUsage.rss() > LIMITS.memoryBytes && stop(), LIMITS.checkEveryMs);
  // It closes when the task's thread is stopped, or the server is.
  process.stdin.on("close", stop).resume();

  drawing.on("message", (png: Uint8Array | null) => process.stdout.write(png ?? "", () => process.exit()));
  drawing.on("error", (error) => {
    if (errorCode(error) === "ERR_WORKER_OUT_OF_MEMORY") stop();
    else throw error;
  });
}

/** An orderly exit would wait for the canvas to finish what it is drawing. */
function stop(): void {
  process.kill(process.pid, "SIGKILL");
}

async function draw(path: string): Promise<void> {
  const { drawFirstPage } = await import("~/platform/pdf-drawing.server");
  // From here on a failure is the PDF's, and pdf.js raises some outside the promises that it returns.
  process.on("uncaughtException", () => parentPort?.postMessage(null));
  process.on("unhandledRejection", () => {});
  parentPort?.postMessage(await drawFirstPage(path).catch(() => null));
}
