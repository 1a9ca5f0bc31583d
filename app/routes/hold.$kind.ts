import { ARCHIVE_UPLOAD } from "~/domain/transfer/archive-upload.server";
import { ANY_WORK } from "~/domain/uploads/dropping.server";
import { UPLOAD_KINDS, type UploadKind } from "~/domain/uploads/kinds.server";
import { endpoint } from "~/http/api.server";
import { forMembers } from "~/http/audience.server";
import { json } from "~/http/json.server";
import { receiveUpload } from "~/http/uploads.server";
import { Refusal } from "~/platform/refusal";

const KINDS = new Map(Object.entries({ ...UPLOAD_KINDS, archive: ARCHIVE_UPLOAD, work: ANY_WORK }));

/** Where scripts send a file ahead of its form, so that they can show its progress. */
export const loader = endpoint({
  GET: forMembers(({ viewer, url, param }) => {
    const held = kindNamed(param("kind")).describeHeld(viewer, url.searchParams.get("id") ?? "");
    if (!held) throw new Refusal("That upload is no longer waiting.", { status: 404 });
    return json(held);
  }),
  POST: forMembers(async (context) => json(await receiveUpload(context, ["file"], kindNamed(context.param("kind"))))),
});

function kindNamed(name: string): UploadKind {
  const kind = KINDS.get(name);
  if (!kind) throw new Refusal("There is no such kind of upload.", { status: 404 });
  return kind;
}

export const action = loader;
