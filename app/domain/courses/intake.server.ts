import { db } from "~/platform/database.server";
import { MB } from "~/platform/format";
import { newId } from "~/platform/ids.server";
import { sharp } from "~/platform/images.server";
import { enqueueOnce } from "~/platform/jobs.server";
import { packages } from "~/platform/schema/uploads";
import { commitUpload } from "~/platform/store/commit.server";
import type { Key } from "~/platform/store/keys.server";
import { packageKeys, tempKey } from "~/platform/store/keys.server";
import { store } from "~/platform/store/store.server";
import { runInWorker, timeToUnpack } from "~/platform/workers.server";
import { assertStillAuthorized } from "../accounts/sessions.server";
import type { MemberViewer } from "../accounts/viewer";
import { trimHeldUploads } from "../files/held-uploads.server";
import { firstState, type Upload } from "../files/upload";
import { makeRoomFor } from "../files/upload-room.server";
import type { CourseOutline } from "./outline";
import { type Package, toPackage } from "./packages.server";
import { listPlaces } from "./places/lists.server";

const SMALL_PACKAGE = 10 * MB;

/** Checks, unpacks and stores an upload, and holds it for a project. A refusal leaves nothing on disk. */
export async function storePackage(viewer: MemberViewer, upload: Upload): Promise<Package> {
  const [id, folder] = [newId(), tempKey()];
  try {
    await store.makeFolder(folder);
    await store.move(upload.key, packageKeys(folder).original);
    const outline = await readInWorker(viewer.member.id, folder, upload);

    const values = { id, ownerId: viewer.member.id, name: upload.name, outline, state: firstState(upload) };
    const row = await commitUpload(folder, { area: "packages", id }, ({ room: bytes }) => {
      assertStillAuthorized(viewer);
      makeRoomFor(viewer.member.id, "package", bytes);
      return db()
        .insert(packages)
        .values({ ...values, bytes })
        .returning()
        .get();
    });
    trimHeldUploads(viewer, packages);
    // A course whose places cannot be listed plays all the same.
    await listPlaces(id).catch(() => enqueueOnce("list-places", {}));
    return toPackage(row);
  } finally {
    await store.remove(folder);
  }
}

async function readInWorker(memberId: string, folder: Key, { name, bytes }: Upload): Promise<CourseOutline> {
  // Unpacking several at once is no quicker, and starves pages of the disk. Small ones need not wait for large ones.
  const queue = bytes > SMALL_PACKAGE ? "large courses" : undefined;
  const options = { memberId, subject: "The course", queue, extraMs: timeToUnpack(bytes) } as const;
  const { outline, covers } = await runInWorker("readPackage", { folder, name }, options);
  if (covers.length === 0) return outline;

  await sharp();
  const input = { candidates: covers, folder: packageKeys(folder).cover };
  const cover = await runInWorker("writeCover", input, { memberId, subject: "The course's cover", queue: "pictures" });
  return { ...outline, cover };
}
