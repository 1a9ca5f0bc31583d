import { chmodSync, lstatSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { errorCode, Refusal } from "~/platform/refusal";

export interface NewFile {
  name: string;
  text: string;
  mode: number;
}

const CAUSES: Record<string, string> = {
  EACCES: "this user may not write there",
  EPERM: "this user may not write there",
  EROFS: "it is read-only",
  EEXIST: "it is a file, not a folder",
  ENOTDIR: "a file is in the way",
  ENOSPC: "the disk is full",
};

/** Every file is looked at before the first is written, so a refusal changes nothing. */
export function writeFiles(folder: string, files: NewFile[], overwrite: boolean): void {
  try {
    mkdirSync(folder, { recursive: true });
    const targets = files.map((file) => ({ ...file, path: join(folder, file.name) }));
    const differing = targets.filter(({ path, text }) => differs(path, text)).map(({ path }) => path);
    if (differing.length > 0 && !overwrite) {
      const lines = differing.map((path) => `${path} already exists, and differs from what would be written.\n`);
      throw new Refusal(`${lines.join("")}Nothing was written. Add --force to overwrite, or --dir for another folder.`);
    }
    for (const { path, text, mode } of targets) {
      // Removing it first keeps a link from leading the text elsewhere.
      rmSync(path, { force: true });
      writeFileSync(path, text, { mode, flag: "wx" });
      chmodSync(path, mode);
    }
  } catch (error) {
    const code = errorCode(error);
    if (!code) throw error;
    throw new Refusal(`Cannot write to ${folder}: ${CAUSES[code] ?? code}. Name another folder with --dir.`);
  }
}

function differs(path: string, text: string): boolean {
  const found = lstatSync(path, { throwIfNoEntry: false });
  if (found?.isDirectory()) throw new Refusal(`${path} is a folder, so nothing was written. Move it, or use --dir.`);
  return found !== undefined && (!found.isFile() || readFileSync(path, "utf8") !== text);
}
