import { forAnyone } from "~/http/audience.server";
import { json } from "~/http/json.server";

export const loader = forAnyone(() => json({ error: "There is no such API call." }, { status: 404 }));

export const action = loader;
