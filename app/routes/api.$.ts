import { forAnyone } from "~/http/audience.server";
import { json } from "~/http/json.server";

export const loader = forAnyone(({ url }) =>
  url.pathname === "/api/projects//course"
    ? json({ error: "Project ID is required to upload a course zip." }, { status: 400 })
    : json({ error: "There is no such API call." }, { status: 404 }),
);

export const action = loader;
