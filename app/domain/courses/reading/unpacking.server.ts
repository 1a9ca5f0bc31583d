import { detectFileType } from "~/platform/file-types.server";
import { formatCount, quoted } from "~/platform/format";
import { Refusal } from "~/platform/refusal";
import type { Key } from "~/platform/store/keys.server";
import { store } from "~/platform/store/store.server";
import type { ZipLimits } from "~/platform/zip/listing.server";
import { MAX_NAMES_LENGTH, MAX_ZIP_NESTING, packageLimits } from "../limits";
import { type PackageFile, PackageFiles } from "../package-files.server";
import { commonWrapper, isPage, isSystemFile, nameOf } from "../paths";
import { storedNames } from "../stored-names";
import { refuseDocument, refuseZippedFormat } from "./documents.server";
import { findLaunch, type Launch } from "./launch.server";
import { notAPackage, nothingToPlay } from "./refusals.server";

export interface Unpacked {
  files: PackageFiles;
  launch: Launch;
  /** What had to be put right on the way, as sentences for the owner. */
  repairs: string[];
}

const INNER_PACKAGE = /\.(zip|h5p)$/i;

/** Unpacks a zip or a lone page into the folder, and finds what to launch. */
export async function unpack(upload: Key, name: string, folder: Key): Promise<Unpacked> {
  const size = await store.size(upload);
  if ((await detectFileType(upload)) === "zip") return unpackZip(upload, name, folder, packageLimits(size), 0);
  await refuseDocument(name, upload);
  if (isPage(name) && size > 0) return placePage(upload, name, folder);
  throw await notAPackage(name, upload);
}

async function unpackZip(zip: Key, name: string, folder: Key, limits: ZipLimits, depth: number): Promise<Unpacked> {
  const { all, repairs } = await extractUnwrapped(zip, name, folder, limits);
  const files = new PackageFiles(folder, all);
  const [only] = all.length === 1 ? all : [];
  if (only && !INNER_PACKAGE.test(only.path)) await refuseDocument(nameOf(only.path), files.keyOf(only));
  const launch = await findLaunch(files);
  const [inner, ...others] = files.all.filter((file) => INNER_PACKAGE.test(file.path));
  const opensInner = inner && others.length === 0 && (!launch || launch.evidence === "side page");
  if (!opensInner) {
    if (!launch) throw await nothingToPlay(files, name);
    return { files, launch, repairs };
  }

  if (depth === MAX_ZIP_NESTING) {
    throw new Refusal(
      `The course is zipped more than ${MAX_ZIP_NESTING + 1} times over. Unzip it until you reach the course's own zip, and upload that.`,
    );
  }
  const lifted: Key = `${folder}-${depth}.zip`;
  await store.move(files.keyOf(inner), lifted);
  await store.remove(folder);
  try {
    if ((await detectFileType(lifted)) !== "zip") {
      await refuseDocument(nameOf(inner.path), lifted);
      throw await notAPackage(nameOf(inner.path), lifted);
    }
    const unpacked = await unpackZip(lifted, nameOf(inner.path), folder, limits, depth + 1);
    return {
      ...unpacked,
      repairs: [`Opened ${quoted(nameOf(inner.path))}, which was inside your zip.`, ...unpacked.repairs],
    };
  } finally {
    await store.remove(lifted);
  }
}

function extractUnwrapped(
  zip: Key,
  name: string,
  folder: Key,
  limits: ZipLimits,
): Promise<{ all: PackageFile[]; repairs: string[] }> {
  let hasSystemFiles = false;
  const isUnwanted = (path: string): boolean => {
    hasSystemFiles ||= isSystemFile(path);
    return isSystemFile(path);
  };
  return store.withZip(zip, { limits, isUnwanted }, async ({ entries, extract }) => {
    refuseZippedFormat(name, entries);
    const wrapper = commonWrapper(entries.map((entry) => entry.path));
    const depth = wrapper.split("/").length - 1;
    const unwrap = (path: string): string => path.split("/").slice(depth).join("/");
    const all = listFiles(
      entries.map(({ path, size, aliases }) => ({ path: unwrap(path), size, aliases: aliases.map(unwrap) })),
    );
    await extract(
      entries.map((entry, index) => ({ ...entry, path: unwrap(entry.path), target: all[index]?.stored })),
      folder,
    );
    const repairs = [
      ...(wrapper ? [`Looked inside the folder ${quoted(wrapper.slice(0, -1))}.`] : []),
      ...(hasSystemFiles ? ["Left out system files, such as .DS_Store and Thumbs.db."] : []),
    ];
    return { all, repairs };
  });
}

function listFiles(found: Required<Omit<PackageFile, "stored">>[]): PackageFile[] {
  let room = MAX_NAMES_LENGTH - found.reduce((sum, { path }) => sum + path.length, 0);
  if (room < 0) {
    throw new Refusal(
      `The zip's paths add up to more than ${formatCount(MAX_NAMES_LENGTH)} characters, which is the limit. Zip only the published course, without source or project folders.`,
      { status: 413 },
    );
  }
  const stored = storedNames(found.map(({ path }) => path));
  return found.map(({ path, size, aliases }, index) => {
    room -= aliases.join("").length;
    return { path, size, aliases: room >= 0 && aliases.length > 0 ? aliases : undefined, stored: stored[index] };
  });
}

async function placePage(upload: Key, name: string, folder: Key): Promise<Unpacked> {
  const path = /\.xhtml$/i.test(name) ? "index.xhtml" : "index.html";
  await store.makeFolder(folder);
  await store.copy(upload, `${folder}/${path}`);
  const files = new PackageFiles(folder, [{ path, size: await store.size(upload) }]);
  const launch = await findLaunch(files);
  if (!launch) {
    throw new Refusal(
      "That page only redirects to another one, which did not come with it. Zip the whole published folder, and upload that.",
    );
  }
  return { files, launch, repairs: [] };
}
