import { UPLOAD_KINDS, type UploadKindName } from "~/domain/uploads/kinds.server";
import { endpoint } from "~/http/api.server";
import { forMembers } from "~/http/audience.server";
import { json } from "~/http/json.server";
import { receiveUpload } from "~/http/uploads.server";
import { Refusal } from "~/platform/refusal";

/** Where scripts send a file ahead of its form, so that they can show its progress. */
export const loader = endpoint({
  POST: forMembers(async (context) => {
    const kind = context.param("kind");
    if (!Object.hasOwn(UPLOAD_KINDS, kind)) throw new Refusal("There is no such kind of upload.", { status: 404 });
    return json(await receiveUpload(context, ["file"], kind as UploadKindName));
  }),
});

export const action = loader;
