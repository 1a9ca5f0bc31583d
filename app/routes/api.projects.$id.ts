import { adminMarks, projectChanges, projectJson } from "~/api/projects.server";
import { markProject } from "~/domain/admin/moderation.server";
import { deleteProject, updateProject, withProjectToEdit } from "~/domain/projects/editing.server";
import { viewOf, viewProject } from "~/domain/projects/views.server";
import { endpoint } from "~/http/api.server";
import { forAnyone, forMembers } from "~/http/audience.server";
import { readFields } from "~/http/body.server";
import { json } from "~/http/json.server";

export const loader = endpoint({
  GET: forAnyone(({ viewer, param }) => json(projectJson(viewProject(viewer, param("id"))))),
  PUT: forMembers(async ({ request, viewer, param }) => {
    const payload = await readFields(request);
    const project = await withProjectToEdit(viewer, param("id"), async (base) => {
      const [changes, marks] = [await projectChanges(viewer, payload, base), adminMarks(viewer, payload)];
      return markProject(viewer, (await updateProject(viewer, base, changes)).id, marks);
    });
    return json({ message: "Project updated.", project: projectJson(viewOf(viewer, project)) });
  }),
  DELETE: forMembers(async ({ viewer, param }) => {
    deleteProject(viewer, param("id"));
    return json({ message: "Project deleted." });
  }),
});

export const action = loader;
