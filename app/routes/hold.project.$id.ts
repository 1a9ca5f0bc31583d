import { saveInPlace } from "~/domain/uploads/project-form.server";
import { endpoint } from "~/http/api.server";
import { forMembers } from "~/http/audience.server";
import { readFields } from "~/http/body.server";
import { json } from "~/http/json.server";

/** Where scripts save a project's form while the writing goes on. */
export const loader = endpoint({
  POST: forMembers(async ({ request, viewer, param }) =>
    json({ revision: await saveInPlace(viewer, param("id"), await readFields(request)) }),
  ),
});

export const action = loader;
