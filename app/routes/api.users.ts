import { registration } from "~/domain/accounts/forms";
import { justOne } from "~/domain/paging";
import { accountWithUsername } from "~/domain/portfolios/profiles.server";
import { listMembers, memberQuery } from "~/domain/site/members.server";
import { endpoint, readPayload, readQuery, withChosenFields } from "~/http/api.server";
import { forAnyone } from "~/http/audience.server";
import { signUp } from "~/http/authentication.server";
import { json } from "~/http/json.server";
import { userJson } from "~/http/payloads/users.server";

export const loader = endpoint({
  GET: forAnyone(({ viewer, url }) => {
    const username = url.searchParams.get("username");
    const page =
      username === null ? listMembers(viewer, readQuery(url, memberQuery)) : justOne(accountWithUsername(username));
    return json({ ...page, data: page.data.map((account) => withChosenFields(url, userJson(viewer, account))) });
  }),
  POST: forAnyone(async (visit) => {
    const member = await signUp(visit, await readPayload(visit.request, registration));
    return json({ message: "User created successfully.", userId: member.id }, { status: 201 });
  }),
});

export const action = loader;
