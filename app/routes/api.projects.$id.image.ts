import { managedProject } from "~/domain/projects/access.server";
import { replaceImage } from "~/domain/projects/editing.server";
import { cardOf } from "~/domain/projects/views.server";
import { UPLOAD_KINDS } from "~/domain/uploads/kinds.server";
import { endpoint } from "~/http/api.server";
import { forMembers } from "~/http/audience.server";
import { json } from "~/http/json.server";
import { withUpload } from "~/http/uploads.server";

export const loader = endpoint({
  POST: forMembers(async (context) => {
    const { viewer, param } = context;
    const { id } = managedProject(viewer, param("id"));
    const saved = await withUpload(context, ["project_image"], UPLOAD_KINDS.image, (held) =>
      replaceImage(viewer, id, held),
    );
    const { cover } = cardOf(viewer, saved);
    return json({ message: "Image uploaded.", image_path: cover?.src });
  }),
});

export const action = loader;
