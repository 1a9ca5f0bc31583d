import { mkdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { backUp } from "~/platform/backups/backup.server";
import { restore } from "~/platform/backups/restore.server";
import { config } from "~/platform/config.server";
import { formatBytes, formatList, timeStamp } from "~/platform/format";

export async function backupCommand(target: string | undefined): Promise<void> {
  const isFolder = target && statSync(target, { throwIfNoEntry: false })?.isDirectory();
  if (target) mkdirSync(dirname(target), { recursive: true });
  const { path, bytes, missing } = await backUp(isFolder ? join(target, `coursefolio-${timeStamp()}.zip`) : target);
  console.log(`Backed up ${formatBytes(bytes)} to ${path}`);
  if (missing.length === 0) return;
  console.error(`The backup is incomplete: ${config().uploadsDir} lacks ${formatList(missing)}. Check UPLOADS_DIR.`);
  process.exitCode = 1;
}

export async function restoreCommand(archive: string, replace: boolean): Promise<void> {
  const movedTo = await restore(archive, { replace });
  console.log(`Verified the backup, and restored it to ${config().dataDir} and ${config().uploadsDir}.`);
  if (movedTo.length > 0)
    console.log(`The site that was there is now in ${movedTo.join(" and ")}. Delete those when you are sure.`);
}
