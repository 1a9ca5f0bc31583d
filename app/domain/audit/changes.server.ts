import { AsyncLocalStorage } from "node:async_hooks";
import { db, prepared } from "~/platform/database.server";
import { quoted } from "~/platform/format";
import { newId } from "~/platform/ids.server";
import { usingReserve } from "~/platform/reserve.server";
import { type Actor, logAdminAction } from "./log.server";
import { type Change, createTriggers } from "./triggers.server";

const currentRequest = new AsyncLocalStorage<string>();
const running = new Set<string>();

const watchWrites = prepared(({ $client }) => {
  $client.function("watched_request", () => {
    const id = currentRequest.getStore();
    // A timer that a request started outlives it.
    return id && running.has(id) ? id : null;
  });
  usingReserve(() => createTriggers($client));
});

/**
 * Runs an impersonator's request, and logs each record that it changed. The database reports the changes, so no form
 * has to, and a write that was refused or rolled back leaves nothing.
 */
export async function loggingChanges<Result>(who: Actor, work: () => Promise<Result>): Promise<Result> {
  watchWrites();
  const id = newId();
  running.add(id);
  try {
    return await currentRequest.run(id, work);
  } finally {
    running.delete(id);
    // While it is on, it slows every promise in the process.
    if (running.size === 0) currentRequest.disable();
    usingReserve(() => {
      for (const act of takeChanges(id).flatMap(describe)) logAdminAction(who, act);
    });
  }
}

/** One list for each record. */
function takeChanges(requestId: string): Change[][] {
  const { $client: client } = db();
  const bySubject = new Map<string, Change[]>();
  for (const change of client
    .prepare<[string], Change>("select * from watched_changes where request = ? order by rowid")
    .all(requestId)) {
    const key = `${change.noun} ${change.id}`;
    bySubject.set(key, [...(bySubject.get(key) ?? []), change]);
  }
  client.prepare("delete from watched_changes where request = ?").run(requestId);
  return [...bySubject.values()];
}

function describe(changes: Change[]): string[] {
  const name = changes.findLast((change) => change.name)?.name;
  const subject = [changes[0]?.noun, name && quoted(name)].filter(Boolean).join(" ");
  const [isAdded, isDeleted] = ["added", "deleted"].map((verb) => changes.some((change) => change.verb === verb));
  // A failed import takes back what it added.
  if (isAdded && isDeleted) return [];
  if (isAdded || isDeleted) return [`${isAdded ? "Added" : "Deleted"} ${subject}`];
  return [`Edited ${subject}: ${[...new Set(changes.map(({ detail }) => detail))].join(", ")}`];
}
