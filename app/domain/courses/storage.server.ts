import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { LRUCache } from "lru-cache";
import { storedPath } from "~/platform/store/store.server";
import { type PackageFile, PackageFiles } from "./package-files.server";
import { findSampleById } from "./samples";

/** What a package's folder holds. */
export function layoutOf(folder: string) {
  return {
    /** The upload, byte for byte. */
    original: join(folder, "original"),
    files: join(folder, "files"),
    /** The list of files, as `PackageFile[]`. */
    index: join(folder, "index.json"),
    cover: join(folder, "cover"),
    /** Compressed copies, made on demand and safe to delete. */
    compressed: join(folder, "compressed"),
  };
}

export function storedPackage(id: string): ReturnType<typeof layoutOf> {
  return layoutOf(findSampleById(id) ? join("build/samples", id) : storedPath("packages", id));
}

/** A package never changes, so its list is never stale. */
const lists = new LRUCache<string, PackageFiles>({
  maxSize: 60_000,
  sizeCalculation: (files) => files.all.length + 20,
  ignoreFetchAbort: true,
  async fetchMethod(id) {
    const { files, index } = storedPackage(id);
    return new PackageFiles(files, JSON.parse(await readFile(index, "utf8")) as PackageFile[]);
  },
});

export async function filesOfPackage(id: string): Promise<PackageFiles> {
  return lists.get(id) ?? lists.forceFetch(id);
}
