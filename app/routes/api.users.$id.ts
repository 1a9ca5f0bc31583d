import { accountWithId } from "~/domain/portfolios/profiles.server";
import { endpoint, withChosenFields } from "~/http/api.server";
import { forAnyone } from "~/http/audience.server";
import { json } from "~/http/json.server";
import { userJson } from "~/http/payloads/users.server";

export const loader = endpoint({
  GET: forAnyone(({ viewer, url, param }) => json(withChosenFields(url, userJson(viewer, accountWithId(param("id")))))),
});

export const action = loader;
