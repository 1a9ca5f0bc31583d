import { formatBytes } from "~/platform/format";
import type { Key } from "~/platform/store/keys.server";
import { documentKey, tempKey } from "~/platform/store/keys.server";
import { store } from "~/platform/store/store.server";
import { runInWorker, timeToUnpack } from "~/platform/workers.server";
import type { MemberViewer } from "../accounts/viewer";
import { deleteOtherArchives } from "../files/held-uploads.server";
import { storeFile } from "../files/intake.server";
import { quotaBytes, textLimitBytes } from "../files/quota.server";
import { heldFile } from "../files/records.server";
import { siteSettings } from "../settings/settings.server";
import type { UploadKind } from "../uploads/kinds.server";
import type { ArchiveContents } from "./archive.server";

export const ARCHIVE_UPLOAD: UploadKind = {
  rule() {
    const limit = formatBytes(quotaBytes());
    return {
      maxBytes: quotaBytes(),
      limit,
      tooLarge: `The archive is larger than your quota of ${limit}. Ask the site's administrator for more room.`,
    };
  },
  missing: "An archive is required.",
  async accept(viewer, upload) {
    const id = await storeFile(viewer, upload, "archive", async (folder) => {
      // One that is imported at once is checked then.
      if (!upload.isPassing) await withArchiveContents(viewer, upload.key, false, () => {});
      await store.move(upload.key, documentKey(folder));
      return { name: upload.name, mediaType: "application/zip", image: null };
    });
    deleteOtherArchives(viewer, id);
    return id;
  },
  describeHeld(viewer, id) {
    const held = heldFile(viewer, "archive", id);
    return held && { id, name: held.name, detail: formatBytes(held.bytes) };
  },
};

/** Reads an archive in a worker. What it unpacks is in `folder` until `use` has finished. */
export async function withArchiveContents<Result>(
  viewer: MemberViewer,
  key: Key,
  unpacks: boolean,
  use: (contents: ArchiveContents, folder: Key) => Result | Promise<Result>,
): Promise<Result> {
  const folder = tempKey();
  const limits = { quotaBytes: quotaBytes(), textBytes: textLimitBytes(), projects: siteSettings().project_limit };
  // Text compresses so well that the zip's size says little about how long it will take to sanitise.
  const extraMs = timeToUnpack((await store.size(key)) + limits.textBytes * 2);
  try {
    await store.makeFolder(folder);
    const options = { memberId: viewer.member.id, subject: "The archive", queue: "archives", extraMs } as const;
    return await use(await runInWorker("readArchive", { key, folder, unpacks, limits }, options), folder);
  } finally {
    await store.remove(folder);
  }
}
