import { LRUCache } from "lru-cache";
import { writeCount } from "./database.server";

/** Keeps query results until this process next writes to the database. Callers share them, and must not change them. */
export class QueryCache {
  readonly #results: LRUCache<string, NonNullable<unknown>>;
  #writeCount = -1;

  constructor(max: number) {
    this.#results = new LRUCache({ max });
  }

  /** Call once for each request, and finish reading from the cache before anything is written. */
  fresh(): this {
    const now = writeCount();
    if (now !== this.#writeCount) this.#results.clear();
    this.#writeCount = now;
    return this;
  }

  get<Value extends {}>(key: string, read: () => Value): Value {
    if (!this.#results.has(key)) this.#results.set(key, read());
    return this.#results.get(key) as Value;
  }
}
