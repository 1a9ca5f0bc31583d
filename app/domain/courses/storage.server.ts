import { LRUCache } from "lru-cache";
import { siteCache } from "~/platform/caches.server";
import { KB, MB } from "~/platform/format";
import type { Key, PackageKeys } from "~/platform/store/keys.server";
import { folderKey, imageKey, packageKeys } from "~/platform/store/keys.server";
import { store } from "~/platform/store/store.server";
import type { PackageFile } from "./package-files.server";
import { PackageFiles } from "./package-files.server";
import { findSampleById } from "./samples";

export function storedPackage(id: string): PackageKeys {
  return packageKeys(folderKey(findSampleById(id) ? "samples" : "packages", id));
}

export function coverKey(packageId: string, width: number): Key {
  return imageKey(storedPackage(packageId).cover, width);
}

/** A package never changes, so its list is never stale. */
const lists = siteCache(
  () =>
    new LRUCache<string, PackageFiles>({
      maxSize: 12 * MB,
      sizeCalculation: (files) =>
        files.all.reduce((sum, { path, aliases }) => sum + 150 + path.length * (1 + (aliases?.length ?? 0)), KB),
      ignoreFetchAbort: true,
      async fetchMethod(id) {
        const { files, index } = storedPackage(id);
        return new PackageFiles(files, JSON.parse(String(await store.read(index))) as PackageFile[]);
      },
    }),
);

export async function filesOfPackage(id: string): Promise<PackageFiles> {
  return lists().get(id) ?? lists().forceFetch(id);
}
