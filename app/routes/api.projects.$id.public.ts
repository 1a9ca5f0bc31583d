import { projectJson } from "~/api/projects.server";
import { ANONYMOUS } from "~/domain/accounts/viewer";
import { viewProject } from "~/domain/projects/views.server";
import { endpoint } from "~/http/api.server";
import { forAnyone } from "~/http/audience.server";
import { json } from "~/http/json.server";

export const loader = endpoint({
  GET: forAnyone(({ viewer, param }) => json(projectJson(viewProject({ ...viewer, ...ANONYMOUS }, param("id"))))),
});

export const action = loader;
