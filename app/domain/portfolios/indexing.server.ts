import { setImmediate as nextTick } from "node:timers/promises";
import { eq } from "drizzle-orm";
import { db, transaction } from "~/platform/database.server";
import { enqueueOnce } from "~/platform/jobs.server";
import { users } from "~/platform/schema/accounts";
import { projects } from "~/platform/schema/projects";
import type { Account } from "../accounts/records.server";
import { getAccount } from "../accounts/records.server";
import { searchableLabel } from "../labels/labels";
import { indexProject } from "../projects/indexing.server";
import { setDesignerEntry } from "../search-index/entries.server";

/** A batch is one transaction, and holds up other requests for this long. */
const BATCH_MS = 25;

/** Call in the transaction that changes a profile, with the account as it was. */
export function indexProfileChange(before: Account): void {
  const after = getAccount(before.id);
  indexDesigner(after.id);
  // A project's entry has its owner's name, and depends on whether they are in search.
  if (after.name !== before.name || after.isOutOfSearch !== before.isOutOfSearch)
    enqueueOnce("reindex-member", { memberId: after.id });
}

/** A member is found once they have given their name. */
export function indexDesigner(memberId: string): void {
  const member = db().select().from(users).where(eq(users.id, memberId)).get();
  if (!member) return;
  const entry = {
    name: `${member.name} ${member.username}`,
    text: [member.professionalTitle, ...member.skills, ...member.tools.map(searchableLabel)],
  };
  setDesignerEntry(member.id, member.name && !member.isOutOfSearch ? entry : undefined);
}

export function reindexMember({ memberId }: { memberId: string }, signal: AbortSignal): Promise<void> {
  const own = db().select({ id: projects.id }).from(projects).where(eq(projects.ownerId, memberId)).all();
  return inBatches(own, indexProject, signal);
}

export async function reindexSite(_payload: unknown, signal: AbortSignal): Promise<void> {
  await inBatches(db().select({ id: users.id }).from(users).all(), indexDesigner, signal);
  await inBatches(db().select({ id: projects.id }).from(projects).all(), indexProject, signal);
}

async function inBatches(rows: { id: string }[], index: (id: string) => void, signal: AbortSignal): Promise<void> {
  const waiting = rows.map(({ id }) => id).reverse();
  while (waiting.length > 0) {
    signal.throwIfAborted();
    const deadline = performance.now() + BATCH_MS;
    transaction(() => {
      do index(waiting.pop() ?? "");
      while (waiting.length > 0 && performance.now() < deadline);
    });
    await nextTick();
  }
}
