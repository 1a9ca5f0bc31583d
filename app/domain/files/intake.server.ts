import { db } from "~/platform/database.server";
import { newId } from "~/platform/ids.server";
import { sharp } from "~/platform/images.server";
import { files } from "~/platform/schema/uploads";
import { commitUpload } from "~/platform/store/commit.server";
import type { Key } from "~/platform/store/keys.server";
import { tempKey } from "~/platform/store/keys.server";
import { store } from "~/platform/store/store.server";
import { runInWorker } from "~/platform/workers.server";
import { assertStillAuthorized } from "../accounts/sessions.server";
import type { MemberViewer } from "../accounts/viewer";
import { trimHeldUploads } from "./held-uploads.server";
import type { Preparation, PreparedFile } from "./preparing.server";
import type { FileKind, StoredFile } from "./records.server";
import { firstState, type Upload } from "./upload";
import { makeRoomFor } from "./upload-room.server";

export async function storeFile(
  viewer: MemberViewer,
  upload: Upload,
  kind: FileKind,
  prepare: (folder: Key) => Promise<PreparedFile & Partial<Pick<StoredFile, "poster">>>,
): Promise<string> {
  const [id, folder] = [newId(), tempKey()];
  try {
    await store.makeFolder(folder);
    const row = { id, ownerId: viewer.member.id, kind, state: firstState(upload), ...(await prepare(folder)) };
    await commitUpload(folder, { area: "files", id }, ({ bytes }) => {
      assertStillAuthorized(viewer);
      if (kind !== "archive") makeRoomFor(viewer.member.id, kind, bytes);
      db()
        .insert(files)
        .values({ ...row, bytes })
        .run();
    });
    trimHeldUploads(viewer, files);
    return id;
  } finally {
    await store.remove(folder);
  }
}

/** Pictures are decoded one at a time, which bounds the pixels in memory: sharp's are outside a worker's heap. */
export async function prepareInWorker(
  memberId: string,
  upload: Upload,
  folder: Key,
  preparation: Preparation,
): Promise<PreparedFile> {
  const queue = ["image", "picture", "artefact"].includes(preparation.as) ? "pictures" : undefined;
  if (queue) await sharp();
  return runInWorker("prepareFile", { upload, folder, preparation }, { memberId, subject: "The file", queue });
}
