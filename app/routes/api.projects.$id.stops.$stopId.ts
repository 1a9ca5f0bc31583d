import { receiveStop } from "~/api/stops.server";
import { deleteStop } from "~/domain/projects/tour/editing.server";
import { endpoint } from "~/http/api.server";
import { forMembers } from "~/http/audience.server";
import { json } from "~/http/json.server";

export const loader = endpoint({
  PUT: forMembers(async (context) =>
    json({ message: "Stop updated.", stop: await receiveStop(context, context.param("stopId")) }),
  ),
  DELETE: forMembers(({ viewer, param }) => {
    deleteStop(viewer, param("id"), param("stopId"));
    return json({ message: "Stop deleted." });
  }),
});

export const action = loader;
