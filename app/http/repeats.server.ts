import { LRUCache } from "lru-cache";
import { siteCache } from "~/platform/caches.server";
import { keyedMutex } from "~/platform/concurrency";
import { MINUTE } from "~/platform/format";
import { digestOf } from "~/platform/ids.server";
import { isSecret } from "~/ui/form-state";
import type { BodyWithUploads } from "./uploads.server";

const redirects = siteCache(() => new LRUCache<string, Response>({ max: 2000, ttl: 10 * MINUTE }));
const withLock = keyedMutex();

/**
 * A form that is sent again unchanged, by a second press or after a lost answer, gets the redirect that it got before.
 * Each form that is drawn has a `form_id` of its own. Edits are safe to repeat, and a login must not be replayed.
 */
export function saveOnce<Result>(
  { fields, attached = {} }: BodyWithUploads,
  save: () => Promise<Result>,
): Promise<Result> {
  const names = Object.keys(fields);
  if (!fields.form_id || fields.revision || names.some((name) => isSecret(name, fields))) return save();

  const key = digestOf(JSON.stringify({ ...fields, ...attached }));
  return withLock(key, async () => {
    const earlier = redirects().get(key);
    if (earlier) return earlier.clone() as Result;
    const result = await save();
    if (result instanceof Response) redirects().set(key, result.clone());
    return result;
  });
}
