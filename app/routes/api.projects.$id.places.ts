import { placesOfProject } from "~/domain/projects/tour/views.server";
import { endpoint } from "~/http/api.server";
import { forAnyone } from "~/http/audience.server";
import { json } from "~/http/json.server";

export const loader = endpoint({
  GET: forAnyone(async ({ viewer, param }) => json({ data: await placesOfProject(viewer, param("id")) })),
});

export const action = loader;
