import { labelsJson } from "~/api/labels.server";
import { endpoint } from "~/http/api.server";
import { forAnyone } from "~/http/audience.server";
import { json } from "~/http/json.server";

export const loader = endpoint({ GET: forAnyone(() => json(labelsJson("tool"))) });

export const action = loader;
