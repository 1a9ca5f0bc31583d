import { formatBytes, formatCount, MB, quoted } from "~/platform/format";
import { DEEPEST, MOST_TAGS, parseMarkup, type Tag } from "~/platform/markup.server";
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
const MOST_BYTES = 4 * MB;

/** The folder's manifests in order of preference, and sentences for the owner about whatever was not read. */
export async function readManifests(
  files: PackageFiles,
  folder: string,
): Promise<{ readable: Manifest[]; unread: string[] }> {
  const [readable, unread]: [Manifest[], string[]] = [[], []];
  for (const [name, read] of READERS) {
    const file = files.find(folder + name);
    if (!file) continue;
    const document = parseMarkup(await files.text(file.path, MOST_BYTES), "xml");
    const manifest = read(document);
    if (manifest) readable.push({ ...manifest, parts: manifest.parts.slice(0, MOST_PARTS) });

    if (file.size > MOST_BYTES || document.isCutShort) {
      const limit = document.isCutShort
        ? `${DEEPEST} levels and ${formatCount(MOST_TAGS)} tags`
        : formatBytes(MOST_BYTES);
      unread.push(
        `Read only the start of ${quoted(name)}, as the limit is ${limit}. If parts are missing, export the course in smaller pieces.`,
      );
    } else if (!manifest) {
      unread.push(
        `Did without ${quoted(name)}, which is empty or damaged. If the LMS panel shows no tracking, export the course again.`,
      );
    } else if (manifest.parts.length > MOST_PARTS) {
      unread.push(
        `Kept the first ${MOST_PARTS} of the ${formatCount(manifest.parts.length)} parts in ${quoted(name)}, which is the limit. Put the rest in another project.`,
      );
    }
  }
  return { readable, unread };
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
