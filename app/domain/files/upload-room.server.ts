import { and, eq, inArray, sql } from "drizzle-orm";
import { siteCache } from "~/platform/caches.server";
import { db } from "~/platform/database.server";
import { HOUR, MB } from "~/platform/format";
import { Refusal } from "~/platform/refusal";
import { files, packages } from "~/platform/schema/uploads";
import { siteSettings } from "../settings/settings.server";
import { deleteHeldUpload } from "./held-uploads.server";
import { bytesStored, overQuota, quotaBytes } from "./quota.server";
import type { FileKind } from "./records.server";

/** Counts the bytes of one request's files. */
export interface ByteBudget {
  spend(bytes: number): void;
  release(): void;
}

/** A held upload that is older than this has probably been abandoned. */
const ABANDONED_AFTER = HOUR;

const arriving = siteCache(() => new Map<string, number>());

/** A member's files in transit, over any number of connections, may add up to their quota and one upload more. */
export function incomingBudget(memberId: string): ByteBudget {
  const [totals, limit] = [arriving(), quotaBytes() + siteSettings().upload_limit_mb * MB];
  let spent = 0;
  return {
    spend(bytes) {
      const total = (totals.get(memberId) ?? 0) + bytes;
      if (total > limit)
        throw new Refusal(
          "You are sending more at once than your storage has room for. Let your other uploads finish first.",
          { status: 413 },
        );
      totals.set(memberId, total);
      spent += bytes;
    },
    release() {
      const total = (totals.get(memberId) ?? 0) - spent;
      if (total > 0) totals.set(memberId, total);
      else totals.delete(memberId);
    },
  };
}

/**
 * Call in the transaction that stores an upload. With all that is waiting for a form, it must fit in the quota in
 * place of the largest thing that it could replace. Waiting uploads of its own kind, and abandoned ones, give way to it.
 */
export function makeRoomFor(memberId: string, kind: FileKind | "package", bytes: number): void {
  const waiting = waitingUploads(memberId);
  const allowed = quotaBytes() + largestReplaceable(memberId, kind);
  let total = waiting.reduce((sum, upload) => sum + upload.bytes, bytesStored(memberId) + bytes);
  for (const upload of waiting) {
    const givesWay = upload.kind === kind || upload.createdAt.getTime() < Date.now() - ABANDONED_AFTER;
    if (total <= allowed || upload.state !== "held" || !givesWay) continue;
    deleteHeldUpload(upload.id);
    total -= upload.bytes;
  }
  if (total > allowed) throw overQuota(total);
}

/** Oldest first. An archive is left out: it is as large as all that it will add, and a member holds only one. */
function waitingUploads(memberId: string) {
  const [courses, others] = [packages, files].map((table) => {
    const { id, bytes, state, createdAt } = table;
    return db()
      .select({ id, bytes, state, createdAt, kind: table === files ? files.kind : sql<string>`'package'` })
      .from(table)
      .where(and(eq(table.ownerId, memberId), inArray(table.state, ["held", "passing"])))
      .all();
  });
  return [...(courses ?? []), ...(others ?? [])]
    .filter(({ kind }) => kind !== "archive")
    .sort((a, b) => a.createdAt.getTime() - b.createdAt.getTime());
}

function largestReplaceable(memberId: string, kind: FileKind | "package"): number {
  const inUse = sql`owner_id = ${memberId} and state in ('current', 'previous', 'wizard')`;
  const sizes =
    kind === "package"
      ? sql`select sum(bytes) as bytes from packages where ${inUse} group by project_id`
      : sql`select bytes from files where ${inUse} and kind = ${kind}`;
  return db().get<{ bytes: number | null }>(sql`select max(bytes) as bytes from (${sizes})`).bytes ?? 0;
}
