import { keyedMutex } from "~/platform/concurrency";
import { db } from "~/platform/database.server";
import { MB } from "~/platform/format";
import { newId } from "~/platform/ids.server";
import { packages } from "~/platform/schema/uploads";
import { commitUpload } from "~/platform/store/commit.server";
import { packageKeys, tempKey } from "~/platform/store/keys.server";
import { store } from "~/platform/store/store.server";
import type { MemberViewer } from "../accounts/viewer";
import { trimHeldUploads } from "../files/held-uploads.server";
import { precheckQuota } from "../files/quota.server";
import { firstState, type Upload } from "../files/upload";
import { type Package, toPackage } from "./packages.server";
import { outlineOf } from "./reading/outline.server";
import { unpack } from "./reading/unpacking.server";

const SMALL_PACKAGE = 10 * MB;

const withLock = keyedMutex();

/** Checks, unpacks and stores an upload, and holds it for a project. A refusal leaves nothing on disk. */
export function storePackage(viewer: MemberViewer, upload: Upload): Promise<Package> {
  // Unpacking several at once is no quicker, and starves pages of the disk. Small ones need not wait for large ones.
  return withLock(upload.bytes <= SMALL_PACKAGE ? "small" : "large", () => unpackAndCommit(viewer, upload));
}

async function unpackAndCommit(viewer: MemberViewer, upload: Upload): Promise<Package> {
  const [id, folder] = [newId(), tempKey()];
  const keys = packageKeys(folder);
  try {
    await store.makeFolder(folder);
    await store.move(upload.key, keys.original);
    const unpacked = await unpack(keys.original, upload.name, keys.files);
    const outline = await outlineOf(unpacked, upload.name, keys.cover);
    await store.write(keys.index, JSON.stringify(unpacked.files.all));

    const values = { id, ownerId: viewer.member.id, name: upload.name, outline, state: firstState(upload) };
    const row = await commitUpload(folder, { area: "packages", id }, ({ room: bytes }) => {
      precheckQuota(viewer.member.id, bytes);
      return db()
        .insert(packages)
        .values({ ...values, bytes })
        .returning()
        .get();
    });
    trimHeldUploads(viewer, packages);
    return toPackage(row);
  } finally {
    await store.remove(folder);
  }
}
