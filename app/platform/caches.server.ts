import { LRUCache } from "lru-cache";
import { writeCount } from "./database.server";

export type QueryCache = <Value extends {}>(key: string, read: () => Value) => Value;

/**
 * Keeps answers until this process next writes to the database, so none is ever stale. Call the result once for each
 * request, and use what it gives before anything is written. Callers share the answers, and must not change them.
 */
export function untilNextWrite(max: number): () => QueryCache {
  const answers = new LRUCache<string, NonNullable<unknown>>({ max: max });
  let asOf = -1;
  const cached: QueryCache = (key, read) => {
    if (!answers.has(key)) answers.set(key, read());
    return answers.get(key) as ReturnType<typeof read>;
  };
  return () => {
    const now = writeCount();
    if (now !== asOf) answers.clear();
    asOf = now;
    return cached;
  };
}
