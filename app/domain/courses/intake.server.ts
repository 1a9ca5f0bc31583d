import { mkdir, rename, writeFile } from "node:fs/promises";
import { keyedMutex } from "~/platform/concurrency";
import { db } from "~/platform/database.server";
import { MB } from "~/platform/format";
import { collectAll } from "~/platform/garbage.server";
import { newId } from "~/platform/ids.server";
import { packages } from "~/platform/schema/uploads";
import { flushFolder } from "~/platform/store/flushing.server";
import { commitUpload, discard, scratchPath } from "~/platform/store/store.server";
import type { MemberViewer } from "../accounts/viewer";
import { trimHeldUploads } from "../files/held-uploads.server";
import { precheckQuota } from "../files/quota.server";
import { firstState, type Upload } from "../files/upload";
import { type Package, toPackage } from "./packages.server";
import { outlineOf } from "./reading/outline.server";
import { unpack } from "./reading/unpacking.server";
import { layoutOf } from "./storage.server";

const SMALL_PACKAGE = 10 * MB;

const withLock = keyedMutex();

/** Checks, unpacks and stores an upload, and holds it for a project. A refusal leaves nothing on disk. */
export function storePackage(viewer: MemberViewer, upload: Upload): Promise<Package> {
  // Unpacking several at once is no quicker, and starves pages of the disk. Small ones need not wait for large ones.
  if (upload.bytes <= SMALL_PACKAGE) return withLock("small", () => store(viewer, upload));
  return withLock("large", () => store(viewer, upload).finally(() => setImmediate(collectAll)));
}

async function store(viewer: MemberViewer, upload: Upload): Promise<Package> {
  const folder = scratchPath();
  const layout = layoutOf(folder);
  try {
    await mkdir(folder);
    await rename(upload.path, layout.original);
    const unpacked = await unpack(layout.original, upload.name, layout.files);
    const outline = await outlineOf(unpacked, upload.name, layout.cover);
    await writeFile(layout.index, JSON.stringify(unpacked.files.all));
    const { room: bytes } = await flushFolder(folder);

    precheckQuota(viewer.member.id, bytes);
    const id = newId();
    const values = { id, ownerId: viewer.member.id, name: upload.name, bytes, outline };
    const row = await commitUpload(folder, "packages", id, () => {
      return db()
        .insert(packages)
        .values({ ...values, state: firstState(upload) })
        .returning()
        .get();
    });
    await trimHeldUploads(viewer, packages);
    return toPackage(row);
  } finally {
    await discard(folder);
  }
}
