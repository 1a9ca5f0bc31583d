import { projectJson } from "~/api/projects.server";
import { restoreCourse } from "~/domain/projects/editing.server";
import { viewOf } from "~/domain/projects/views.server";
import { endpoint } from "~/http/api.server";
import { forMembers } from "~/http/audience.server";
import { json } from "~/http/json.server";

export const loader = endpoint({
  POST: forMembers(async ({ viewer, param }) => {
    const project = projectJson(viewOf(viewer, restoreCourse(viewer, param("id"))));
    return json({ message: "The previous package is playing again.", scorm_url: project.scorm_url, project });
  }),
});

export const action = loader;
