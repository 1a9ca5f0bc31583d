import { impactChanges, impactJson } from "~/api/projects.server";
import type { Viewer } from "~/domain/accounts/viewer";
import { updateProject, withProjectToEdit } from "~/domain/projects/editing.server";
import { viewProject } from "~/domain/projects/views.server";
import { endpoint } from "~/http/api.server";
import { forAnyone, forMembers } from "~/http/audience.server";
import { readFields } from "~/http/body.server";
import { json } from "~/http/json.server";
import { Refusal } from "~/platform/refusal";

export const loader = endpoint({
  GET: forAnyone(({ viewer, param }) => json(impactOf(viewer, param("id")))),
  POST: forMembers(async ({ request, viewer, param }) => {
    const payload = await readFields(request);
    await withProjectToEdit(viewer, param("id"), async (base) =>
      updateProject(viewer, base, await impactChanges(viewer, payload, base)),
    );
    return json(impactOf(viewer, param("id")));
  }),
});

function impactOf(viewer: Viewer, id: string): Record<string, unknown> {
  const { details } = viewProject(viewer, id);
  if (!details) throw new Refusal("This project is password protected. Verify its password first.", { status: 403 });
  return impactJson(details.impact);
}

export const action = loader;
