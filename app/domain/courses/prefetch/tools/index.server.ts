import type { CourseOutline } from "../../outline";
import type { PackageFiles } from "../../package-files.server";
import { folderOf } from "../../paths";
import { adaptFiles } from "./adapt.server";
import { h5pFiles } from "./h5p.server";
import { iSpringFiles } from "./ispring.server";
import { riseFiles } from "./rise.server";
import { storylineFiles } from "./storyline.server";
import type { ToolFiles, ToolFilesReader } from "./tool-files";

const READERS: Record<string, ToolFilesReader> = {
  "Articulate Storyline": storylineFiles,
  "Articulate Rise": riseFiles,
  "iSpring Suite": iSpringFiles,
  Adapt: adaptFiles,
};

/** A course whose files are not as its tool's usually are is followed like one of no known tool. */
export async function toolFilesOf(files: PackageFiles, outline: CourseOutline): Promise<ToolFiles | undefined> {
  const read = READERS[outline.tool ?? ""] ?? h5pFiles;
  return read(files, outline.folder ?? folderOf(outline.parts[0].path), outline).catch(() => undefined);
}
