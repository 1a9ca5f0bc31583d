import { formatBytes } from "~/platform/format";
import { Refusal } from "~/platform/refusal";
import type { Key } from "~/platform/store/keys.server";
import { packageKeys } from "~/platform/store/keys.server";
import { store } from "~/platform/store/store.server";
import { MAX_OUTLINE_BYTES } from "../limits";
import type { CourseOutline } from "../outline";
import { joinPath } from "../paths";
import { filesOfPackage } from "../storage.server";
import { outlineOf } from "./outline.server";
import { readPage } from "./page.server";
import { unpack } from "./unpacking.server";

/** Unpacks the folder's upload and writes its list of files. The outline has no cover yet, only candidates for one. */
export async function readPackage({
  folder,
  name,
}: {
  folder: Key;
  name: string;
}): Promise<{ outline: CourseOutline; covers: Key[] }> {
  const keys = packageKeys(folder);
  const unpacked = await unpack(keys.original, name, keys.files);
  const { files, launch } = unpacked;
  const outline = outlineOf(unpacked, name);
  if (Buffer.byteLength(JSON.stringify(outline)) > MAX_OUTLINE_BYTES) {
    throw new Refusal(
      `The titles, addresses and launch data in the manifest come to more than ${formatBytes(MAX_OUTLINE_BYTES)}, which is the limit. Export the course in smaller pieces.`,
      { status: 413 },
    );
  }
  await store.write(keys.index, JSON.stringify(files.all));
  const covers = (launch.tool?.covers ?? []).flatMap((path) => files.find(joinPath(launch.folder, path)) ?? []);
  return { outline, covers: covers.map((file) => files.keyOf(file)) };
}

export async function isFrameset({ packageId, path }: { packageId: string; path: string }): Promise<boolean> {
  return (await readPage(await filesOfPackage(packageId), path)).frameset;
}
