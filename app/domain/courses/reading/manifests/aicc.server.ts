import { parse } from "csv-parse/sync";
import { KB } from "~/platform/format";
import type { PackageFiles } from "../../package-files.server";
import type { ListedPart, Manifest } from "./manifest";

/** By lower-case column name. */
type Row = Record<string, string | undefined>;

export const MAX_AICC_BYTES = 1024 * KB;
const MAX_ROWS = 2000;
const MAX_BLOCK_DEPTH = 20;
const MAX_SERVER_FOLDERS = 12;
const RUSTICI_DRIVERS = ["lms/API.js", "lms/scormdriver.js", "scormdriver/scormdriver.js"];

/** The folder's table of assignable units. An .au file is as often a sound, which has no such header or company. */
export async function findUnitsFile(files: PackageFiles, folder: string): Promise<string | undefined> {
  const names = files.list(folder).files.filter((name) => /\.au$/i.test(name));
  for (const path of names.slice(0, 20).map((name) => folder + name)) {
    if (/file_name/i.test(await files.text(path, 4 * KB))) return path;
  }
  return names.map((name) => folder + name).find((path) => files.find(path.replace(/au$/i, "crs")));
}

/** Nothing here answers AICC's HTTP calls, so the course plays as a web export does. */
export async function readAiccManifest(
  files: PackageFiles,
  folder: string,
  unitsFile: string,
): Promise<Manifest | undefined> {
  const names = files.list(folder).files;
  const companion = (extension: string): Promise<string> => {
    const namesake = files.find(unitsFile.replace(/\.au$/i, extension))?.path;
    const other = names.find((name) => name.toLowerCase().endsWith(extension));
    return files.text(namesake ?? folder + (other ?? extension), MAX_AICC_BYTES);
  };
  const units = rowsOf(await files.text(unitsFile, MAX_AICC_BYTES)).filter((unit) => unit.file_name);
  if (units.length === 0) return undefined;

  const titles = new Map(rowsOf(await companion(".des")).map((row) => [idOf(row.system_id), row.title]));
  const places = placesIn(recordsOf(await companion(".cst")));
  const placeOf = (unit: Row): Place => places.get(idOf(unit.system_id)) ?? { order: places.size, block: "" };
  // Without an LMS to call, Rustici's driver stops at an error unless it is told to stand alone.
  const standAlone = RUSTICI_DRIVERS.some((path) => files.find(folder + path)) ? "StandAlone=true" : "";
  const parts = units
    .sort((a, b) => placeOf(a).order - placeOf(b).order)
    .map(
      (unit): ListedPart => ({
        id: unit.system_id ?? "",
        title: titles.get(idOf(unit.system_id)) ?? "",
        section: titles.get(placeOf(unit).block),
        url: withoutServer(files, folder, unit.file_name ?? ""),
        parameters: [standAlone, unit.web_launch?.replace(/^[?&]/, "")].filter(Boolean).join("&"),
      }),
    );
  const [, title = ""] = /^[ \t]*course_title[ \t]*=(.*)$/im.exec(await companion(".crs")) ?? [];
  return { standard: "web", title: title.trim(), parts, files: [] };
}

/** Many tools write the address that the course was to have on a server, in front of a page that the package holds. */
function withoutServer(files: PackageFiles, folder: string, url: string): string {
  if (files.follow(folder, url)) return url;
  const [path = ""] = url.split(/[?#]/, 1);
  const tail = path.split(/[\\/]/).slice(-MAX_SERVER_FOLDERS);
  const held = tail.map((_, index) => tail.slice(index).join("/")).find((rest) => files.follow(folder, rest));
  return held ? held + url.slice(path.length) : url;
}

interface Place {
  order: number;
  block: string;
}

/** Each line of a .cst file is a block and then its members, which are units or other blocks. */
function placesIn([_header, ...blocks]: string[][]): Map<string, Place> {
  const members = new Map<string, string[]>();
  for (const [block, ...ids] of blocks) {
    const list = members.get(idOf(block)) ?? [];
    members.set(idOf(block), list);
    for (const id of ids.slice(0, MAX_ROWS).filter(Boolean)) list.push(idOf(id));
  }
  const places = new Map<string, Place>();
  const visit = (block: string, depth: number): void => {
    for (const id of depth < MAX_BLOCK_DEPTH ? (members.get(block) ?? []) : []) {
      if (places.has(id)) continue;
      places.set(id, { order: places.size, block });
      visit(id, depth + 1);
    }
  };
  visit("root", 0);
  return places;
}

function idOf(text = ""): string {
  return text.toLowerCase();
}

function rowsOf(source: string): Row[] {
  const records = recordsOf(source);
  const start = records.findIndex((record) => record.some((cell) => /^(system_id|file_name)$/i.test(cell)));
  const columns = records[start]?.slice(0, 50).map(idOf) ?? [];
  return records.slice(start + 1).map((cells) => Object.fromEntries(columns.map((name, at) => [name, cells[at]])));
}

function recordsOf(source: string): string[][] {
  // A spreadsheet may have saved it with its own separator.
  const [, delimiter = ","] = /(?:system_id|file_name|block)"? {0,9}([,;\t])/i.exec(source) ?? [];
  const lines = source.split(/[\r\n]+/, MAX_ROWS).join("\n");
  const lenient = { trim: true, relax_quotes: true, relax_column_count: true, skip_records_with_error: true };
  return parse(lines, { ...lenient, delimiter, skip_records_with_empty_values: true });
}
