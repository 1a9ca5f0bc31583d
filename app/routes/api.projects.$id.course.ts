import { projectJson } from "~/api/projects.server";
import { managedProject } from "~/domain/projects/access.server";
import { replaceCourse } from "~/domain/projects/editing.server";
import { viewOf } from "~/domain/projects/views.server";
import { UPLOAD_KINDS } from "~/domain/uploads/kinds.server";
import { endpoint } from "~/http/api.server";
import { forMembers } from "~/http/audience.server";
import { json } from "~/http/json.server";
import { withUpload } from "~/http/uploads.server";

export const loader = endpoint({
  POST: forMembers(async (context) => {
    const { viewer, param } = context;
    const { id } = managedProject(viewer, param("id"));
    const saved = await withUpload(context, ["course_zip"], UPLOAD_KINDS.course, (held) =>
      replaceCourse(viewer, id, held),
    );
    const project = projectJson(viewOf(viewer, saved));
    return json({ message: "Course uploaded.", scorm_url: project.scorm_url, project });
  }),
});

export const action = loader;
