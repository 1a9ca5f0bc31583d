import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { MB } from "./format";

const COLLECT_EVERY = 4 * MB;

let gc: ((...options: object[]) => void) | undefined;
let spent = 0;

/**
 * Call for bytes that have streamed through buffers. Those barely touch the heap, so V8 would let tens of megabytes of
 * them pile up, and the allocator does not give that back. A young-generation collection takes about a millisecond.
 */
export function noteSpent(bytes: number): void {
  spent += bytes;
  if (spent < COLLECT_EVERY) return;
  spent = 0;
  collect({ type: "minor" });
}

/** For after work that filled the heap with things that outlived the young generation. It takes tens of milliseconds. */
export function collectAll(): void {
  collect();
}

function collect(...options: { type: "minor" }[]): void {
  if (!gc) setFlagsFromString("--expose-gc");
  gc ??= runInNewContext("gc");
  gc?.(...options);
}
