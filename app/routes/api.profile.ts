import { receiveDomain } from "~/api/domains.server";
import { projectListJson } from "~/api/projects.server";
import { profileChanges, userJson } from "~/api/users.server";
import { getAccount } from "~/domain/accounts/records.server";
import { updateProfile } from "~/domain/portfolios/editing.server";
import { projectsOf } from "~/domain/projects/listing.server";
import { endpoint } from "~/http/api.server";
import { forMembers } from "~/http/audience.server";
import { readFields } from "~/http/body.server";
import { json } from "~/http/json.server";
import { transaction } from "~/platform/database.server";

export const loader = endpoint({
  GET: forMembers(async ({ viewer }) =>
    json({
      ...userJson(viewer, getAccount(viewer.member.id)),
      projects: await projectListJson(viewer, projectsOf(viewer.member.id)),
    }),
  ),
  PUT: forMembers(async ({ request, viewer }) => {
    const payload = await readFields(request);
    const changes = profileChanges(viewer, getAccount(viewer.member.id), payload);
    const changed = transaction(() => [receiveDomain(viewer, payload), updateProfile(viewer, changes)].some(Boolean));
    const message = changed ? "Profile updated successfully." : "No changes detected.";
    return json({ message, user_data: userJson(viewer, getAccount(viewer.member.id)) });
  }),
});

export const action = loader;
