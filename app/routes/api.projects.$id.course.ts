import { managedProject } from "~/domain/projects/access.server";
import { replaceCourse } from "~/domain/projects/editing.server";
import { viewOf } from "~/domain/projects/views.server";
import { endpoint } from "~/http/api.server";
import { forMembers } from "~/http/audience.server";
import { json } from "~/http/json.server";
import { projectJson } from "~/http/payloads/projects.server";
import { receiveUpload } from "~/http/uploads.server";

export const loader = endpoint({
  POST: forMembers(async (visit) => {
    const { viewer, param } = visit;
    const { id } = managedProject(viewer, param("id"));
    const held = await receiveUpload(visit, ["course_zip"], "course");
    const project = projectJson(viewOf(viewer, await replaceCourse(viewer, id, held.id)));
    return json({ message: "Course uploaded.", scorm_url: project.scorm_url, project });
  }),
});

export const action = loader;
