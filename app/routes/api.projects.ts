import { adminMarks, projectChanges, projectJson } from "~/api/projects.server";
import { markProject } from "~/domain/admin/moderation.server";
import { createProject } from "~/domain/projects/editing.server";
import { listProjects, projectQuery } from "~/domain/projects/listing.server";
import { viewOf } from "~/domain/projects/views.server";
import { endpoint, readQuery, withChosenFields } from "~/http/api.server";
import { forAnyone, forMembers } from "~/http/audience.server";
import { readFields } from "~/http/body.server";
import { json } from "~/http/json.server";

export const loader = endpoint({
  GET: forAnyone(({ viewer, url }) => {
    const page = listProjects(viewer, readQuery(url, projectQuery));
    return json({ ...page, data: page.data.map((project) => withChosenFields(url, projectJson(project))) });
  }),
  POST: forMembers(async ({ request, viewer }) => {
    const payload = await readFields(request);
    const marks = adminMarks(viewer, payload);
    const project = markProject(viewer, (await createProject(viewer, projectChanges(payload))).id, marks);
    return json({ message: "Project created.", project: projectJson(viewOf(viewer, project)) }, { status: 201 });
  }),
});

export const action = loader;
