import { LRUCache } from "lru-cache";
import { siteCache } from "~/platform/caches.server";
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
      maxSize: 60_000,
      sizeCalculation: (files) => files.all.length + 20,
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
