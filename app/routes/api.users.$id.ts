import { receiveApproval } from "~/api/domains.server";
import { userJson } from "~/api/users.server";
import { getAccount } from "~/domain/accounts/records.server";
import { editableMember, memberForm, removeMember, updateMember } from "~/domain/admin/members.server";
import { parseOrRefuse } from "~/domain/fields";
import { endpoint, withChosenFields } from "~/http/api.server";
import { forAdmins, forAnyone } from "~/http/audience.server";
import { readFields } from "~/http/body.server";
import { json } from "~/http/json.server";
import { transaction } from "~/platform/database.server";

export const loader = endpoint({
  GET: forAnyone(({ viewer, url, param }) => json(withChosenFields(url, userJson(viewer, getAccount(param("id")))))),
  PUT: forAdmins(async ({ request, viewer, param }) => {
    const payload = await readFields(request);
    const { id, ...saved } = editableMember(getAccount(param("id")));
    const changes = parseOrRefuse(memberForm, { ...saved, name: saved.name || saved.username, ...payload });
    transaction(() => {
      receiveApproval(viewer, id, payload);
      updateMember(viewer, id, changes);
    });
    return json({ message: "User updated successfully.", user: userJson(viewer, getAccount(id)) });
  }),
  DELETE: forAdmins(async ({ viewer, param }) => {
    removeMember(viewer, param("id"));
    return json({ message: "User deleted." });
  }),
});

export const action = loader;
