import { userJson } from "~/api/users.server";
import { registration } from "~/domain/accounts/forms";
import { findAccountByUsername } from "~/domain/accounts/records.server";
import { listMembers, memberQuery } from "~/domain/admin/members.server";
import { pageOfOne } from "~/domain/paging";
import { endpoint, readPayload, readQuery, withChosenFields } from "~/http/api.server";
import { forAnyone } from "~/http/audience.server";
import { signUp } from "~/http/authentication.server";
import { json } from "~/http/json.server";

export const loader = endpoint({
  GET: forAnyone(({ viewer, url }) => {
    const username = url.searchParams.get("username");
    const page =
      username === null ? listMembers(viewer, readQuery(url, memberQuery)) : pageOfOne(findAccountByUsername(username));
    const data = page.data.map((account) => withChosenFields(url, userJson(viewer, account, username === null)));
    return json({ ...page, data });
  }),
  POST: forAnyone(async (context) => {
    const member = await signUp(context, await readPayload(context.request, registration));
    return json({ message: "User created successfully.", userId: member.id }, { status: 201 });
  }),
});

export const action = loader;
