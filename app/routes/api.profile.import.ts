import { ARCHIVE_UPLOAD } from "~/domain/transfer/archive-upload.server";
import { importArchive } from "~/domain/transfer/importing.server";
import { endpoint } from "~/http/api.server";
import { forMembers } from "~/http/audience.server";
import { json } from "~/http/json.server";
import { withUpload } from "~/http/uploads.server";

export const loader = endpoint({
  POST: forMembers(async (context) => {
    const ids = await withUpload(context, ["archive"], ARCHIVE_UPLOAD, (held) => importArchive(context.viewer, held));
    return json({ message: "Archive imported.", project_ids: ids });
  }),
});

export const action = loader;
