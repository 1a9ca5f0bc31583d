import { endpoint } from "~/http/api.server";
import { forAnyone } from "~/http/audience.server";
import { json } from "~/http/json.server";
import { labelsJson } from "~/http/payloads/labels.server";

export const loader = endpoint({ GET: forAnyone(() => json(labelsJson("tag"))) });

export const action = loader;
