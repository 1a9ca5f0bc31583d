import { updateProfile } from "~/domain/portfolios/editing.server";
import { brandPicture } from "~/domain/portfolios/profiles.server";
import { UPLOAD_KINDS } from "~/domain/uploads/kinds.server";
import { type Endpoint, endpoint } from "~/http/api.server";
import { forMembers } from "~/http/audience.server";
import { json } from "~/http/json.server";
import { withUpload } from "~/http/uploads.server";

export function brandPictureEndpoint(kind: "logo" | "banner"): Endpoint {
  return endpoint({
    POST: forMembers(async (context) => {
      const { viewer } = context;
      await withUpload(context, [kind, "file"], UPLOAD_KINDS[kind], (id) =>
        updateProfile(viewer, { [`${kind}_held`]: id }),
      );
      return json({
        message: `The ${kind} is uploaded.`,
        [`${kind}_path`]: brandPicture(viewer, viewer.member.id, kind)?.src,
      });
    }),
    DELETE: forMembers(({ viewer }) => {
      updateProfile(viewer, { [`remove_${kind}`]: true });
      return json({ message: `The ${kind} is deleted.` });
    }),
  });
}
