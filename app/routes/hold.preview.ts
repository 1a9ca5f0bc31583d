import { previewProject } from "~/domain/projects/preview.server";
import { endpoint } from "~/http/api.server";
import { forMembers } from "~/http/audience.server";
import { readFields } from "~/http/body.server";
import { json } from "~/http/json.server";

/** Where scripts send a project's form as it is typed, to get the page that it would make. Nothing is saved. */
export const loader = endpoint({
  POST: forMembers(async ({ request, url, viewer }) =>
    json(await previewProject(viewer, url.searchParams.get("id"), await readFields(request))),
  ),
});

export const action = loader;
