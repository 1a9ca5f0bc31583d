import { existsSync, readFileSync } from "node:fs";
import { mkdir, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { config } from "../config.server";
import { DATABASE_FILE, databasePath } from "../database.server";
import { log } from "../log.server";
import { Refusal } from "../refusal";
import { removePath } from "../store/disk.server";
import { flush } from "../store/flushing.server";
import { AREAS } from "../store/keys.server";
import { LAST_BACKUP_FILE } from "./record.server";

const STAGING = ".restoring";

/** It is written once the staged backup is verified and on the disk. From then on, the restore can only go forward. */
interface Journal {
  uploadsDir: string;
  /** The folder for the site that was there, if there was one. */
  aside: string | null;
}

export interface Staging {
  data: string;
  uploads: string;
}

const journalPath = (): string => join(config().dataDir, "restore-journal.json");

export function stagingFolders(): Staging {
  const { dataDir, uploadsDir } = config();
  return { data: join(dataDir, STAGING), uploads: join(uploadsDir, STAGING) };
}

/**
 * What an interrupted restore has left. One that is `journalled` can be finished, one that is `broken` has left no
 * whole site, and `leftovers` lie beside a whole one.
 */
export function interruptedRestore(): "journalled" | "broken" | "leftovers" | undefined {
  if (existsSync(journalPath())) return "journalled";
  if (!Object.values(stagingFolders()).some(existsSync)) return undefined;
  // Earlier versions wrote no journal. They moved the secret aside first, and the database in last.
  return [join(config().dataDir, "secret"), databasePath()].every(existsSync) ? "leftovers" : "broken";
}

export function describeBrokenRestore(): string {
  const { data, uploads } = stagingFolders();
  return `A restore was interrupted, and left no whole site. Run “coursefolio restore <file> --force”. To start without it, delete ${data} and ${uploads}.`;
}

/** Call with the data's lock, before opening the database, which would otherwise be made afresh. */
export async function finishRestoreOrRefuse(): Promise<void> {
  const state = interruptedRestore();
  if (state === "broken") throw new Refusal(describeBrokenRestore());
  if (state !== "journalled") return;
  const movedTo = await finishSwap();
  log(
    `Finished a restore that was interrupted.${movedTo[0] ? ` The site that was there is in ${movedTo.join(" and ")}.` : ""}`,
  );
}

/** Puts the staged site in place. Returns where the one that was there went. */
export async function swapIn(aside: string | null): Promise<string[]> {
  const journal: Journal = { uploadsDir: config().uploadsDir, aside };
  const draft = join(stagingFolders().data, "journal");
  await writeFile(draft, JSON.stringify(journal), { flush: true });
  await rename(draft, journalPath());
  await flush(config().dataDir);
  return finishSwap();
}

/** Every step can be repeated. The database moves last, so while it is still staged there is more to do. */
async function finishSwap(): Promise<string[]> {
  const { dataDir, uploadsDir } = config();
  const { aside, uploadsDir: stagedIn }: Journal = JSON.parse(readFileSync(journalPath(), "utf8"));
  const staged = stagingFolders();
  const isStaged = existsSync(join(staged.data, DATABASE_FILE));
  if (!existsSync(isStaged ? staged.uploads : databasePath())) {
    throw new Refusal(
      `A restore was interrupted, and what it unpacked is missing. Set UPLOADS_DIR to ${stagedIn}, or delete ${journalPath()} and restore again with --force.`,
    );
  }

  if (isStaged) {
    for (const area of AREAS) await replace(area, uploadsDir, aside);
    for (const name of ["secret", LAST_BACKUP_FILE]) await replace(name, dataDir, aside);
    for (const ending of ["-wal", "-shm"]) await moveAside(DATABASE_FILE + ending, dataDir, aside);
    await replace(DATABASE_FILE, dataDir, aside);
  }
  for (const path of [...Object.values(staged), journalPath()]) await removePath(path);
  await flush(dataDir);
  return aside ? [join(dataDir, aside), join(uploadsDir, aside)] : [];
}

async function replace(name: string, folder: string, aside: string | null): Promise<void> {
  const staged = join(folder, STAGING, name);
  if (!existsSync(staged)) return;
  await moveAside(name, folder, aside);
  await rename(staged, join(folder, name));
  await flush(folder);
}

async function moveAside(name: string, folder: string, aside: string | null): Promise<void> {
  const path = join(folder, name);
  if (!aside) return removePath(path);
  await mkdir(join(folder, aside), { recursive: true, mode: 0o700 });
  if (!existsSync(path)) return;
  await rename(path, join(folder, aside, name));
  for (const changed of [join(folder, aside), folder]) await flush(changed);
}
