import { existsSync } from "node:fs";
import { config } from "../config.server";
import { databasePath } from "../database.server";
import { walBytes } from "../database-space.server";
import { fileBytes, measureDisk } from "../disk-space.server";
import { formatBytes, MB } from "../format";
import { backupsFolder } from "./folder.server";

/** For the uploads and saves that come while a backup is written, and after it. */
const MAX_HEADROOM = 512 * MB;

/** Says why there is no room for a backup of a site with this many bytes of uploads, if there is none. */
export function backupRoomProblem(uploadBytes: number): string | undefined {
  const database = fileBytes(databasePath()) + walBytes();
  const { dataDir } = config();
  // The backups folder may be a link to another disk. The database's working copy is always beside the original.
  const needs: [folder: string, bytes: number][] = [
    [existsSync(backupsFolder()) ? backupsFolder() : dataDir, uploadBytes + 2 * database],
    [dataDir, database],
  ];
  for (const [folder, bytes] of needs) {
    const { free, total } = measureDisk(folder);
    const needed = bytes + Math.min(MAX_HEADROOM, total / 5);
    if (free < needed)
      return `A backup needs about ${formatBytes(needed)} free, to leave the site some room, and the disk has ${formatBytes(free)}. Delete older backups, or make the disk larger.`;
  }
  return undefined;
}
