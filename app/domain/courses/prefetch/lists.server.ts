import { LRUCache } from "lru-cache";
import { siteCache } from "~/platform/caches.server";
import { KB, MB } from "~/platform/format";
import { runInWorker, WorkerLimitRefusal } from "~/platform/workers.server";
import type { Package } from "../packages.server";
import { versionOf } from "../places/lists.server";
import type { Destination, PrefetchList } from "./list";

const NOTHING: PrefetchList = { files: [], codeBytes: 0 };

/** A package never changes, so a list is never stale. */
const lists = siteCache(
  () =>
    new LRUCache<string, PrefetchList, { course: Package; destination?: Destination }>({
      maxSize: 4 * MB,
      sizeCalculation: ({ files }, key) => files.reduce((sum, { url }) => sum + 100 + url.length, KB + key.length),
      ignoreFetchAbort: true,
      fetchMethod: (_key, _stale, { context }) => readList(context.course, context.destination),
    }),
);

/** What to fetch for the course's first screen, or for a place in it. It is read when it is first asked for. */
export function prefetchListOf(course: Package, destination?: Destination): Promise<PrefetchList> {
  return lists().forceFetch(keyOf(course, destination), { context: { course, destination } });
}

/** For a caller that cannot wait. */
export function knownPrefetchListOf(course: Package): PrefetchList | undefined {
  return lists().get(keyOf(course));
}

function keyOf(course: Package, destination?: Destination): string {
  return JSON.stringify([versionOf(course), destination]);
}

/** A course that is too much to read plays all the same, and is not read again at each visit. */
async function readList({ id, ownerId, outline }: Package, destination?: Destination): Promise<PrefetchList> {
  const options = { memberId: ownerId, subject: "The course" };
  return runInWorker("listPrefetch", { packageId: id, outline, destination }, options).catch((error) => {
    if (error instanceof WorkerLimitRefusal) return NOTHING;
    throw error;
  });
}
