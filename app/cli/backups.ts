import { mkdirSync, statSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { backUp } from "~/platform/backups/backup.server";
import { type RestoreOptions, restore } from "~/platform/backups/restore.server";
import { config } from "~/platform/config.server";
import { formatBytes, formatList, timeStamp } from "~/platform/format";

/** A target that ends in a separator is a folder, even if there is none yet. */
export async function backupCommand(target: string | undefined, allowIncomplete: boolean): Promise<void> {
  const isFolder = target && (target.endsWith(sep) || statSync(target, { throwIfNoEntry: false })?.isDirectory());
  const destination = isFolder ? join(target, `coursefolio-${timeStamp()}.zip`) : target;
  if (destination) mkdirSync(dirname(destination), { recursive: true });
  const { path, bytes, missing } = await backUp(destination, { allowIncomplete });
  console.log(`Backed up ${formatBytes(bytes)} to ${path}`);
  if (missing.length === 0) return;
  console.error(
    `The backup is incomplete, and does not count as the last backup: ${config().uploadsDir} lacks ${formatList(missing)}. Check UPLOADS_DIR.`,
  );
  if (!allowIncomplete) process.exitCode = 1;
}

export async function restoreCommand(archive: string, options: RestoreOptions): Promise<void> {
  const { movedTo, missing } = await restore(archive, options);
  const folders = `${config().dataDir} and ${config().uploadsDir}`;
  console.log(
    missing.length === 0
      ? `Verified the backup, and restored it to ${folders}.`
      : `Restored an incomplete backup to ${folders}. It lacks ${formatList(missing)}.`,
  );
  if (movedTo.length > 0)
    console.log(`The site that was there is now in ${movedTo.join(" and ")}. Delete those when you are sure.`);
}
