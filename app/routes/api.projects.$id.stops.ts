import { receiveStop, stopsJson } from "~/api/stops.server";
import { endpoint } from "~/http/api.server";
import { forAnyone, forMembers } from "~/http/audience.server";
import { json } from "~/http/json.server";

export const loader = endpoint({
  GET: forAnyone(({ viewer, param }) => json({ data: stopsJson(viewer, param("id")) })),
  POST: forMembers(async (context) =>
    json({ message: "Stop added.", stop: await receiveStop(context) }, { status: 201 }),
  ),
});

export const action = loader;
