import { fork } from "node:child_process";
import { resolve } from "node:path";
import { MB } from "./format";

export interface DrawingRequest {
  format: "svg" | "avif";
  bytes: Uint8Array;
  width: number;
}

export interface Drawing {
  png: Buffer;
  /** An AVIF's own size. An SVG has none that matters, so this is the size that it was drawn at. */
  width: number;
  height: number;
}

export type DrawingOutcome = Drawing | { failure: string };

/** Each deadline leaves time, within the worker's, to write the sizes. An AVIF's limits fit `MAX_PIXELS`. */
export const DRAWING_LIMITS = {
  svg: { deadlineMs: 20_000, memoryBytes: 512 * MB },
  avif: { deadlineMs: 35_000, memoryBytes: 1024 * MB },
};
export const TOO_DEMANDING = "too demanding";
export const BLANK = "blank";

/**
 * Draws in a process of its own. A few lines of SVG can take hours or gigabytes inside one call that nothing
 * interrupts, and only a process can be stopped then. It also keeps both loaders blocked in the server.
 */
export function drawToPixels(request: DrawingRequest): Promise<DrawingOutcome> {
  return new Promise((settle, reject) => {
    const child = fork(resolve("build/workers/drawing.js"), {
      execArgv: [],
      serialization: "advanced",
      stdio: ["ignore", "ignore", "ignore", "ipc"],
      timeout: DRAWING_LIMITS[request.format].deadlineMs,
      killSignal: "SIGKILL",
    });
    let outcome: DrawingOutcome = { failure: TOO_DEMANDING };
    child.once("message", (message) => {
      outcome = message as DrawingOutcome;
      child.kill("SIGKILL");
    });
    child.on("error", reject).once("close", (code, signal) => {
      // Windows reports a process that killed itself as one that exited.
      if (signal || process.platform === "win32") settle(outcome);
      else reject(new Error(`The drawing process exited with code ${code}.`));
    });
    // A process that stops before it has read everything is reported when it closes.
    child.send(request, () => {});
  });
}
