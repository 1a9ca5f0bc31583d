import { autosaveStep, stepNamed } from "~/domain/wizard/flow.server";
import { endpoint } from "~/http/api.server";
import { forMembers } from "~/http/audience.server";
import { readFields } from "~/http/body.server";
import { json } from "~/http/json.server";

/** Where scripts send a step's answers as they are typed. */
export const loader = endpoint({
  POST: forMembers(async ({ request, viewer, param }) =>
    json({ revision: autosaveStep(viewer, stepNamed(param("step")), await readFields(request)) }),
  ),
});

export const action = loader;
