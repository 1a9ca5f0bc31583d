import { formatBytes } from "~/platform/format";
import { documentKey } from "~/platform/store/keys.server";
import { store } from "~/platform/store/store.server";
import { deleteOtherArchives } from "../files/held-uploads.server";
import type { Preparation } from "../files/intake.server";
import { storeFile } from "../files/intake.server";
import { quotaBytes } from "../files/quota.server";
import type { UploadKind } from "../uploads/kinds.server";
import { fileKind } from "../uploads/kinds.server";
import { withDataArchive } from "./archive.server";
import { planImport } from "./planning.server";

const asArchive: Preparation = async ({ key, name }, folder) => {
  await withDataArchive(key, planImport);
  await store.move(key, documentKey(folder));
  return { name, mediaType: "application/zip", image: null };
};

export const ARCHIVE_UPLOAD: UploadKind = {
  ...fileKind("archive", 0, "An archive is required.", asArchive),
  rule() {
    const limit = formatBytes(quotaBytes());
    return {
      maxBytes: quotaBytes(),
      limit,
      tooLarge: `The archive is larger than your quota of ${limit}. Ask the site's administrator for more room.`,
    };
  },
  async accept(viewer, upload) {
    const id = await storeFile(viewer, upload, "archive", asArchive);
    deleteOtherArchives(viewer, id);
    return id;
  },
};
