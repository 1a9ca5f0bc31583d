import { and, count, eq, notInArray, sum } from "drizzle-orm";
import { db } from "~/platform/database.server";
import { formatBytes, formatBytesOver, formatCount, MB } from "~/platform/format";
import { Refusal } from "~/platform/refusal";
import { projects } from "~/platform/schema/projects";
import { files, packages } from "~/platform/schema/uploads";
import { siteSettings } from "../settings/settings.server";

const MIN_TEXT_LIMIT = 100 * MB;

export function quotaBytes(): number {
  return siteSettings().quota_mb * MB;
}

/** Text counts in the quota, and has this limit too, since exporting or deleting it all takes the database's time. */
export function textLimitBytes(): number {
  return Math.min(quotaBytes(), Math.max(MIN_TEXT_LIMIT, Math.floor(quotaBytes() / 20 / MB) * MB));
}

/** A member's text and files, without uploads that still wait for their form; or, with no id, everything stored. */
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
  return totals.reduce((a, b) => a + b, textStored(memberId));
}

/**
 * Runs a write, inside its transaction, and refuses it if it takes the member past a limit. A write that takes no more
 * room is never refused, so a member who is already past one can still edit, replace and delete.
 */
export function withinQuota<Result>(memberId: string, field: string | undefined, write: () => Result): Result {
  const before = { all: bytesStored(memberId), text: textStored(memberId) };
  const result = write();
  const after = { all: bytesStored(memberId), text: textStored(memberId) };
  if (after.all > Math.max(before.all, quotaBytes())) throw overQuota(after.all, field);
  if (after.text > Math.max(before.text, textLimitBytes())) {
    throw new Refusal(
      `That would take your projects' text to ${formatBytesOver(after.text, textLimitBytes())}, and the limit is ${formatBytes(textLimitBytes())}. Shorten or delete a project.`,
      { status: 413 },
    );
  }
  return result;
}

export function refuseTooManyProjects(memberId: string, adding: number): void {
  const { project_limit: limit } = siteSettings();
  const own = db().select({ total: count() }).from(projects).where(eq(projects.ownerId, memberId)).get()?.total ?? 0;
  if (adding === 0 || own + adding <= limit) return;
  throw new Refusal(
    `That would make ${formatCount(own + adding)} projects, and a member can have ${formatCount(limit)}. Delete one, or ask the site's administrator for a higher limit.`,
  );
}

export function overQuota(stored: number, field?: string): Refusal {
  const message = `That would take your storage to ${formatBytesOver(stored, quotaBytes())}, and your quota is ${formatBytes(quotaBytes())}. A course counts both zipped and unpacked. Delete a project or a previous package, or ask the site's administrator for more room.`;
  return new Refusal(message, { status: 413, field });
}

function textStored(memberId?: string): number {
  const own = memberId ? eq(projects.ownerId, memberId) : undefined;
  return Number(
    db()
      .select({ bytes: sum(projects.textBytes) })
      .from(projects)
      .where(own)
      .get()?.bytes ?? 0,
  );
}
