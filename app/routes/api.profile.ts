import { reviseProfile } from "~/domain/portfolios/editing.server";
import { accountWithId } from "~/domain/portfolios/profiles.server";
import { ownProjectViews } from "~/domain/projects/listing.server";
import { endpoint } from "~/http/api.server";
import { forMembers } from "~/http/audience.server";
import { readFields } from "~/http/body.server";
import { json } from "~/http/json.server";
import { projectJson } from "~/http/payloads/projects.server";
import { profileChanges, userJson } from "~/http/payloads/users.server";

export const loader = endpoint({
  GET: forMembers(({ viewer }) =>
    json({ ...userJson(viewer, accountWithId(viewer.member.id)), projects: ownProjectViews(viewer).map(projectJson) }),
  ),
  PUT: forMembers(async ({ request, viewer }) => {
    const payload = await readFields(request);
    const changed = await reviseProfile(viewer, profileChanges(viewer, accountWithId(viewer.member.id), payload));
    const message = changed ? "Profile updated successfully." : "No changes detected.";
    return json({ message, user_data: userJson(viewer, accountWithId(viewer.member.id)) });
  }),
});

export const action = loader;
