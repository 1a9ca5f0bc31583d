import { formatBytes, formatCount, MB } from "~/platform/format";
import { MAX_DEPTH, MAX_TAGS, parseMarkup, type Tag } from "~/platform/markup.server";
import type { CoursePart } from "../../outline";
import type { PackageFiles } from "../../package-files.server";
import { MAX_URL_LENGTH } from "../../package-files.server";
import { findUnitsFile, MAX_AICC_BYTES, readAiccManifest } from "./aicc.server";
import type { ListedPart, Manifest } from "./manifest";
import { readScormManifest } from "./scorm.server";
import { readCmi5Manifest, readTincanManifest } from "./xapi.server";

const READERS: [name: string, read: (document: Tag) => Manifest | undefined][] = [
  ["imsmanifest.xml", readScormManifest],
  ["cmi5.xml", readCmi5Manifest],
  ["tincan.xml", readTincanManifest],
];

export const MAX_PARTS = 500;
const MAX_FILES = 20_000;
const MAX_BYTES = 4 * MB;

/** Every readable manifest in the folder, in order of preference. */
export async function readManifests(files: PackageFiles, folder: string): Promise<Manifest[]> {
  return (await readManifestFiles(files, folder)).flatMap(({ manifest }) => manifest ?? []);
}

interface ReadResult {
  path: string;
  manifest: Manifest | undefined;
  /** Why some or all of it was not read. */
  fault: string | undefined;
}

export async function readManifestFiles(files: PackageFiles, folder: string): Promise<ReadResult[]> {
  const readings: ReadResult[] = [];
  for (const [name, read] of READERS) {
    const file = files.find(folder + name);
    if (!file) continue;
    const document = parseMarkup(await files.text(file.path, MAX_BYTES), "xml");
    const tooDeep = document.isCutShort
      ? `past the limit of ${MAX_DEPTH} levels or ${formatCount(MAX_TAGS)} tags`
      : undefined;
    readings.push(withinLimits(file.path, read(document), tooDeep ?? sizeFault(file.size, MAX_BYTES)));
  }
  // Some exports carry AICC's files beside a manifest that can be tracked, which is then the only one that counts.
  const units = readings.some(({ manifest }) => manifest?.parts.length)
    ? undefined
    : await findUnitsFile(files, folder);
  if (units) {
    const tooLarge = sizeFault(files.find(units)?.size ?? 0, MAX_AICC_BYTES);
    readings.push(withinLimits(units, await readAiccManifest(files, folder, units), tooLarge));
  }
  return readings;
}

function withinLimits(path: string, whole: Manifest | undefined, fault: string | undefined): ReadResult {
  const manifest = whole && {
    ...whole,
    parts: whole.parts.slice(0, MAX_PARTS).filter((part) => !isTooLong(part)),
    files: whole.files.slice(0, MAX_FILES).filter((url) => url.length <= MAX_URL_LENGTH),
  };
  return { path, manifest, fault: fault ?? faultOf(whole) };
}

function sizeFault(bytes: number, limit: number): string | undefined {
  return bytes > limit ? `past the limit of ${formatBytes(limit)}` : undefined;
}

function faultOf(whole: Manifest | undefined): string | undefined {
  if (!whole) return "empty or damaged";
  if (whole.parts.some(isTooLong)) return `past the limit of ${formatCount(MAX_URL_LENGTH)} characters in an address`;
  return whole.parts.length > MAX_PARTS ? `past the limit of ${MAX_PARTS} parts` : undefined;
}

function isTooLong({ url, parameters = "" }: ListedPart): boolean {
  return url.length + parameters.length > MAX_URL_LENGTH;
}

export function locatePart(files: PackageFiles, folder: string, listed: ListedPart): CoursePart | undefined {
  const { url, parameters, ...part } = listed;
  const page = files.follow(folder, url);
  return page && { ...part, path: page.path, suffix: withParameters(page.suffix, parameters) };
}

/** SCORM's rule: a query joins the URL's own, and a fragment counts only where the URL has none. */
export function withParameters(suffix: string, parameters = ""): string {
  const [ownQuery, ownFragment] = splitSuffix(suffix);
  const [query, fragment] = splitSuffix(parameters);
  const joined = [ownQuery, query].filter(Boolean).join("&");
  return (joined && `?${joined}`) + (ownFragment || fragment);
}

function splitSuffix(suffix: string): [query: string, fragment: string] {
  const cut = suffix.includes("#") ? suffix.indexOf("#") : suffix.length;
  return [suffix.slice(0, cut).replace(/^[?&]+/, ""), suffix.slice(cut)];
}
