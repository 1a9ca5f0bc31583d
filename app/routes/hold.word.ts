import { UPLOAD_KINDS } from "~/domain/uploads/kinds.server";
import { readWriteUp } from "~/domain/uploads/word.server";
import { endpoint } from "~/http/api.server";
import { forMembers } from "~/http/audience.server";
import { json } from "~/http/json.server";
import { withUpload } from "~/http/uploads.server";

/** Where scripts send a Word file, to get its text and pictures for the editor. */
export const loader = endpoint({
  POST: forMembers(async (context) =>
    json(await withUpload(context, ["file"], UPLOAD_KINDS.writeUp, (id) => readWriteUp(context.viewer, id))),
  ),
});

export const action = loader;
