import { addVideoFrame } from "~/domain/projects/artefacts/posters.server";
import { UPLOAD_KINDS } from "~/domain/uploads/kinds.server";
import { endpoint } from "~/http/api.server";
import { forMembers } from "~/http/audience.server";
import { json } from "~/http/json.server";
import { withFile } from "~/http/uploads.server";

/** Where scripts send the frame that they took of a video. */
export const loader = endpoint({
  POST: forMembers(async (context) => {
    const { viewer, param } = context;
    await withFile(context, ["file"], UPLOAD_KINDS.image, (frame) =>
      addVideoFrame(viewer, param("id"), param("artefactId"), frame),
    );
    return json({ message: "Frame saved." });
  }),
});

export const action = loader;
