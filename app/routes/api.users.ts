import { registration } from "~/domain/accounts/forms";
import { paged } from "~/domain/paging";
import { accountWithUsername } from "~/domain/portfolios/profiles.server";
import { endpoint, readPayload, withChosenFields } from "~/http/api.server";
import { forAnyone } from "~/http/audience.server";
import { signUp } from "~/http/authentication.server";
import { json } from "~/http/json.server";
import { userJson } from "~/http/payloads/users.server";

export const loader = endpoint({
  GET: forAnyone(({ viewer, url }) => {
    const account = accountWithUsername(url.searchParams.get("username") ?? "");
    const data = account ? [withChosenFields(url, userJson(viewer, account))] : [];
    return json(paged({ page: 1, limit: 1 }, data.length, () => data));
  }),
  POST: forAnyone(async (visit) => {
    const member = await signUp(visit, await readPayload(visit.request, registration));
    return json({ message: "User created successfully.", userId: member.id }, { status: 201 });
  }),
});

export const action = loader;
