import { setImmediate as nextTick } from "node:timers/promises";
import pLimit, { type LimitFunction } from "p-limit";

const BATCH_MS = 15;

/** Skips the items left after a failure, and rejects only once the running ones have ended. */
export async function forEachLimited<Item>(
  concurrency: number,
  items: Iterable<Item>,
  work: (item: Item) => Promise<void>,
): Promise<void> {
  const failures: unknown[] = [];
  await pLimit(concurrency).map(items, async (item) => {
    if (failures.length === 0) await work(item).catch((error) => failures.push(error));
  });
  if (failures.length > 0) throw failures[0];
}

export type KeyedMutex = <Result>(key: string, work: () => Promise<Result>) => Promise<Result>;

/** Work under one key runs one piece after another. */
export function keyedMutex(): KeyedMutex {
  const queues = new Map<string, { limit: LimitFunction; users: number }>();
  return (key, work) => {
    const queue = queues.get(key) ?? { limit: pLimit(1), users: 0 };
    queues.set(key, queue);
    queue.users++;
    return queue.limit(work).finally(() => --queue.users === 0 && queues.delete(key));
  };
}

/** As `map`, for a long list. It lets other requests in every few milliseconds. */
export async function mapInBatches<Item, Result>(
  items: Item[],
  map: (item: Item) => Result | Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  let since = performance.now();
  for (const item of items) {
    results.push(await map(item));
    if (performance.now() - since < BATCH_MS) continue;
    await nextTick();
    since = performance.now();
  }
  return results;
}
