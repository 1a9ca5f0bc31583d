import { accountWithId } from "~/domain/portfolios/profiles.server";
import { editableMember, memberForm, removeMember, reviseMember } from "~/domain/site/members.server";
import { checked, endpoint, withChosenFields } from "~/http/api.server";
import { forAdmins, forAnyone } from "~/http/audience.server";
import { readFields } from "~/http/body.server";
import { json } from "~/http/json.server";
import { userJson } from "~/http/payloads/users.server";

export const loader = endpoint({
  GET: forAnyone(({ viewer, url, param }) => json(withChosenFields(url, userJson(viewer, accountWithId(param("id")))))),
  PUT: forAdmins(async ({ request, viewer, param }) => {
    const payload = await readFields(request);
    const { id, ...saved } = editableMember(accountWithId(param("id")));
    reviseMember(viewer, id, checked(memberForm, { ...saved, name: saved.name || saved.username, ...payload }));
    return json({ message: "User updated successfully.", user: userJson(viewer, accountWithId(id)) });
  }),
  DELETE: forAdmins(async ({ viewer, param }) => {
    await removeMember(viewer, param("id"));
    return json({ message: "User deleted." });
  }),
});

export const action = loader;
