import { reviseProfile } from "~/domain/portfolios/editing.server";
import { designerOf } from "~/domain/portfolios/profiles.server";
import { endpoint } from "~/http/api.server";
import { forMembers } from "~/http/audience.server";
import { json } from "~/http/json.server";
import { receiveUpload } from "~/http/uploads.server";

export const loader = endpoint({
  POST: forMembers(async (visit) => {
    const held = await receiveUpload(visit, ["avatar", "avatar_image", "profile_image"], "avatar");
    await reviseProfile(visit.viewer, { avatar_held: held.id });
    const path = designerOf(visit.viewer, visit.viewer.member.id).avatar?.src;
    return json({ message: "Avatar uploaded.", avatar_path: path, image_path: path, path });
  }),
});

export const action = loader;
