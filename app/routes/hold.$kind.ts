import { ARCHIVE_UPLOAD } from "~/domain/transfer/archive-upload.server";
import { UPLOAD_KINDS } from "~/domain/uploads/kinds.server";
import { endpoint } from "~/http/api.server";
import { forMembers } from "~/http/audience.server";
import { json } from "~/http/json.server";
import { receiveUpload } from "~/http/uploads.server";
import { Refusal } from "~/platform/refusal";

const KINDS = new Map(Object.entries({ ...UPLOAD_KINDS, archive: ARCHIVE_UPLOAD }));

/** Where scripts send a file ahead of its form, so that they can show its progress. */
export const loader = endpoint({
  POST: forMembers(async (context) => {
    const kind = KINDS.get(context.param("kind"));
    if (!kind) throw new Refusal("There is no such kind of upload.", { status: 404 });
    return json(await receiveUpload(context, ["file"], kind));
  }),
});

export const action = loader;
