import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import pLimit from "p-limit";
import type { PackageFile, PackageFiles } from "~/domain/courses/package-files.server";
import type { Package } from "~/domain/courses/packages.server";
import { folderOf } from "~/domain/courses/paths";
import { findSampleById } from "~/domain/courses/samples";
import { storedPackage } from "~/domain/courses/storage.server";
import { KB, MB } from "~/platform/format";
import { refuseIfNoRoomFor } from "~/platform/reserve.server";
import { type Key, tempKey } from "~/platform/store/keys.server";
import { store } from "~/platform/store/store.server";
import { declaredEncoding } from "~/platform/text.server";
import { adaptPage } from "./adapting/page";
import { RootUrls } from "./adapting/root-urls";
import { type Asset, CODINGS, cached, describe, nameFor } from "./assets";
import { isCompressible, mayNeedCharset, mediaTypeOf, withCharset } from "./media-types";

const SNIFFED = 64 * KB;
const COMPRESSED_SIZES = { min: KB, max: 32 * MB };
const MAX_ADAPTED_SIZE = 16 * MB;
/** Part of each adapted copy's name. Raise it when a change to `adapting/` should reach courses that are stored. */
const ADAPTING_VERSION = 1;
/**
 * The types that are adapted, each with what `Accept` holds when a browser itself asks for one. A bare `text/html` is a
 * script's, such as jQuery's `load`, which puts the answer inside a page that is prepared already.
 */
const ASKED_BY_BROWSER: Record<string, string> = {
  "text/html": "text/html,application/xhtml+xml",
  "text/css": "text/css",
};

/** A file is held whole while it is adapted. */
const adapting = pLimit(2);

/** The launch page's folder. */
export function homeOf(course: Package): string {
  return folderOf(course.outline.parts[0].path);
}

export async function courseAsset(course: Package, files: PackageFiles, file: PackageFile): Promise<Asset> {
  return cached(`${course.id}/${homeOf(course)}/${file.path}`, async () => {
    const precompressed = unityEncoding(files, file);
    const type = mediaTypeOf(precompressed ? file.path.replace(/\.\w+$/, "") : file.path);
    const key = files.keyOf(file);
    const asset = await describe(key, type, course.createdAt);
    if (precompressed) return { ...asset, encoding: precompressed };

    let encoding: string | undefined;
    if (mayNeedCharset(type)) {
      const head = typeof asset.source === "string" ? await store.readHead(key, SNIFFED) : asset.source;
      asset.type = withCharset(type, head, head.length === asset.size);
      encoding = declaredEncoding(head)?.toLowerCase();
    }
    // A sample lies in the installed package, which is never written to, and changes with each release.
    if (findSampleById(course.id)) return { ...asset, etag: `"${course.createdAt.getTime()}"` };

    const plain = withCompression(course, asset, key, file.path);
    // Our script may push a page's <meta charset> past the part that a browser searches.
    const adaptedType = encoding ? `${type}; charset=${encoding}` : asset.type;
    const accept = ASKED_BY_BROWSER[type];
    if (!accept || adaptedType.includes("utf-16") || asset.size > MAX_ADAPTED_SIZE) return plain;
    return {
      ...plain,
      adapted: { accept, load: () => adaptedAsset(course, files, file, { ...plain, type: adaptedType }) },
    };
  });
}

/** Unity's web builds ship `.br` or `.gz` files that the server is expected to label as such. */
function unityEncoding(files: PackageFiles, file: PackageFile): string | undefined {
  const [, extension] = /\.(?:js|wasm|data|json)\.(br|gz)$/i.exec(file.path) ?? [];
  if (
    !extension ||
    !files.all.some(({ path }) => path.endsWith(".loader.js") && folderOf(path) === folderOf(file.path))
  )
    return undefined;
  return extension.toLowerCase() === "br" ? "br" : "gzip";
}

function withCompression(course: Package, asset: Asset, source: Key, name: string): Asset {
  if (
    !isCompressible(asset.type.split(";")[0] ?? "") ||
    asset.size < COMPRESSED_SIZES.min ||
    asset.size > COMPRESSED_SIZES.max
  )
    return asset;
  return {
    ...asset,
    compressed(coding) {
      const copy = copyKey(course, name, coding);
      return unlessDiskIsFull(copy, async () => {
        if (!(await store.exists(copy)))
          await keepCopy(course, copy, asset.size, (to) => pipeline(store.readStream(source), CODINGS[coding](), to));
        return { ...(await describe(copy, asset.type, course.createdAt)), encoding: coding };
      });
    },
  };
}

function adaptedAsset(
  course: Package,
  files: PackageFiles,
  file: PackageFile,
  plain: Asset,
): Promise<Asset | undefined> {
  const name = JSON.stringify([ADAPTING_VERSION, homeOf(course), file.path]);
  const copy = copyKey(course, name, "adapted");
  const adapt = async (): Promise<boolean> => {
    const text = (await store.read(files.keyOf(file))).toString("latin1");
    const urls = new RootUrls(files, homeOf(course), folderOf(file.path));
    const adapted = plain.type === "text/css" ? urls.rewriteStyles(text) : await adaptPage(text, urls);
    if (adapted === text) return false;
    await keepCopy(course, copy, adapted.length, (to) => pipeline(Readable.from(Buffer.from(adapted, "latin1")), to));
    return true;
  };
  return unlessDiskIsFull(copy, async () => {
    if (!(await store.exists(copy)) && !(await adapting(adapt))) return plain;
    return withCompression(course, await describe(copy, plain.type, course.createdAt), copy, name);
  });
}

/** Without its copy, a file is still sent as it is. */
function unlessDiskIsFull(copy: Key, load: () => Promise<Asset>): Promise<Asset | undefined> {
  return Promise.resolve(cached(copy, load)).catch(() => undefined);
}

function copyKey(course: Package, name: string, kind: string): Key {
  return `${storedPackage(course.id).compressed}/${nameFor(name)}.${kind}`;
}

/** A copy is made on first request, once, and kept beside the package. */
async function keepCopy(
  course: Package,
  copy: Key,
  size: number,
  write: (to: NodeJS.WritableStream) => Promise<void>,
): Promise<void> {
  refuseIfNoRoomFor(size);
  const temporary = tempKey();
  try {
    await write(store.writeStream(temporary));
    await store.makeFolder(storedPackage(course.id).compressed);
    await store.move(temporary, copy);
  } finally {
    await store.remove(temporary);
  }
}
