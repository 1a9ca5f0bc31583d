import { and, eq, isNotNull, notInArray, sum } from "drizzle-orm";
import { db } from "~/platform/database.server";
import { formatBytes, formatBytesOver, MB } from "~/platform/format";
import { Refusal } from "~/platform/refusal";
import { files, packages } from "~/platform/schema/uploads";
import { siteSettings } from "../settings/settings.server";

/** One member's storage, without uploads that still wait for their form; or, with no id, everything stored. */
export function bytesStored(memberId?: string): number {
  const totals = [files, packages].map((table) => {
    const counted = memberId
      ? and(eq(table.ownerId, memberId), notInArray(table.state, ["held", "passing"]))
      : undefined;
    return Number(
      db()
        .select({ bytes: sum(table.bytes) })
        .from(table)
        .where(counted)
        .get()?.bytes ?? 0,
    );
  });
  return totals.reduce((a, b) => a + b);
}

export function quotaBytes(): number {
  return siteSettings().quota_mb * MB;
}

/** Call last in the transaction that puts an upload to use, so that what it replaces is no longer counted. */
export function refuseIfOverQuota(memberId: string, field: string): void {
  const stored = bytesStored(memberId);
  if (stored > quotaBytes()) throw overQuota(stored, field);
}

/** Refuses at intake a package that would not fit even in place of the packages of the member's largest project. */
export function precheckQuota(memberId: string, bytes: number): void {
  const totals = db()
    .select({ bytes: sum(packages.bytes) })
    .from(packages)
    .where(and(eq(packages.ownerId, memberId), isNotNull(packages.projectId)))
    .groupBy(packages.projectId)
    .all();
  const largest = totals.reduce((max, total) => Math.max(max, Number(total.bytes)), 0);
  const stored = bytesStored(memberId) + bytes;
  if (stored - largest > quotaBytes()) throw overQuota(stored);
}

function overQuota(stored: number, field?: string): Refusal {
  const message = `That would take your storage to ${formatBytesOver(stored, quotaBytes())}, and your quota is ${formatBytes(quotaBytes())}. A course counts both zipped and unpacked. Delete a project or a previous package, or ask the site's administrator for more room.`;
  return new Refusal(message, { status: 413, field });
}
