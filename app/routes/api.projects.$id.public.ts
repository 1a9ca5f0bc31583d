import { NOBODY } from "~/domain/accounts/viewer";
import { viewProject } from "~/domain/projects/views.server";
import { endpoint } from "~/http/api.server";
import { forAnyone } from "~/http/audience.server";
import { json } from "~/http/json.server";
import { projectJson } from "~/http/payloads/projects.server";

export const loader = endpoint({
  GET: forAnyone(({ viewer, param }) => json(projectJson(viewProject({ ...viewer, ...NOBODY }, param("id"))))),
});

export const action = loader;
