import { parseMarkup, type Tag } from "~/platform/markup.server";
import type { CoursePart } from "../../outline";
import type { PackageFiles } from "../../package-files.server";
import type { ListedPart, Manifest } from "./manifest";
import { readScormManifest } from "./scorm.server";
import { readCmi5Manifest, readTincanManifest } from "./xapi.server";

const READERS: [name: string, read: (document: Tag) => Manifest | undefined][] = [
  ["imsmanifest.xml", readScormManifest],
  ["cmi5.xml", readCmi5Manifest],
  ["tincan.xml", readTincanManifest],
];

export const MOST_PARTS = 500;

/** The folder's manifests in order of preference, and the names of any that could not be read. */
export async function readManifests(
  files: PackageFiles,
  folder: string,
): Promise<{ readable: Manifest[]; unreadable: string[] }> {
  const [readable, unreadable]: [Manifest[], string[]] = [[], []];
  for (const [name, read] of READERS.filter(([name]) => files.find(folder + name))) {
    const manifest = read(parseMarkup(await files.text(folder + name), "xml"));
    if (manifest) readable.push({ ...manifest, parts: manifest.parts.slice(0, MOST_PARTS) });
    else unreadable.push(name);
  }
  return { readable, unreadable };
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
