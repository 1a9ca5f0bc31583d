import { updateProfile } from "~/domain/portfolios/editing.server";
import { designerOf } from "~/domain/portfolios/profiles.server";
import { UPLOAD_KINDS } from "~/domain/uploads/kinds.server";
import { endpoint } from "~/http/api.server";
import { forMembers } from "~/http/audience.server";
import { json } from "~/http/json.server";
import { withUpload } from "~/http/uploads.server";

export const loader = endpoint({
  POST: forMembers(async (context) => {
    const names = ["avatar", "avatar_image", "profile_image"];
    await withUpload(context, names, UPLOAD_KINDS.avatar, (held) =>
      updateProfile(context.viewer, { avatar_held: held }),
    );
    const path = designerOf(context.viewer, context.viewer.member.id).avatar?.src;
    return json({ message: "Avatar uploaded.", avatar_path: path, image_path: path, path });
  }),
});

export const action = loader;
