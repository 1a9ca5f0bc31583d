import { courseOfProject } from "~/domain/projects/course.server";
import { endpoint } from "~/http/api.server";
import { forMembers } from "~/http/audience.server";
import { json } from "~/http/json.server";

export const loader = endpoint({
  GET: forMembers(async ({ viewer, param }) => {
    const { checkUp, previous } = await courseOfProject(viewer, param("id"));
    return json({
      ...checkUp,
      recognised: Object.fromEntries(checkUp.recognised),
      previous_package: previous?.name ?? null,
    });
  }),
});

export const action = loader;
