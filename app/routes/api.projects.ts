import { adminMarks, projectChanges, projectJson, projectListJson } from "~/api/projects.server";
import { markProject } from "~/domain/admin/moderation.server";
import { createProject } from "~/domain/projects/editing.server";
import { listProjects, projectQuery } from "~/domain/projects/listing.server";
import { viewOf } from "~/domain/projects/views.server";
import { endpoint, readQuery, withChosenFields } from "~/http/api.server";
import { forAnyone, forMembers } from "~/http/audience.server";
import { readFields } from "~/http/body.server";
import { json } from "~/http/json.server";

export const loader = endpoint({
  GET: forAnyone(async ({ viewer, url }) => {
    const page = listProjects(viewer, readQuery(url, projectQuery));
    return json({
      ...page,
      data: (await projectListJson(viewer, page.data)).map((project) => withChosenFields(url, project)),
    });
  }),
  POST: forMembers(async ({ request, viewer }) => {
    const payload = await readFields(request);
    const marks = adminMarks(viewer, payload);
    const { id } = await createProject(viewer, await projectChanges(viewer, payload));
    const project = markProject(viewer, id, marks);
    return json({ message: "Project created.", project: projectJson(viewOf(viewer, project)) }, { status: 201 });
  }),
});

export const action = loader;
