import { useLoaderData } from "@remix-run/react";
import { ProfileForm } from "~/components/account/profile-form";
import { UPLOAD_KINDS } from "~/domain/files/kinds.server";
import { reviseProfile } from "~/domain/portfolios/editing.server";
import { profileForm } from "~/domain/portfolios/forms";
import { accountWithId, designerOf, savedProfileFields } from "~/domain/portfolios/profiles.server";
import { revisionOf } from "~/domain/writing/revisions.server";
import { forMembers, forMembersWriting } from "~/http/audience.server";
import { submitWithUploads } from "~/http/forms.server";
import { redirectWithNotice } from "~/http/notices.server";

export const loader = forMembers(({ viewer }) => {
  const saved = savedProfileFields(accountWithId(viewer.member.id));
  return {
    values: { ...saved, revision: revisionOf(saved) },
    designer: designerOf(viewer, viewer.member.id),
    rule: UPLOAD_KINDS.avatar.rule(),
  };
});

export const action = forMembersWriting((visit) =>
  submitWithUploads(visit, { schema: profileForm, uploads: { avatar: "avatar" } }, async (changes) => {
    const changed = await reviseProfile(visit.viewer, changes);
    const text = changed ? "Profile updated successfully." : "Profile is up to date. No changes were needed.";
    return redirectWithNotice(visit.request, "/account", text);
  }),
);

export default function Profile() {
  return (
    <>
      <h2>Edit Profile Information</h2>
      <ProfileForm {...useLoaderData<typeof loader>()} />
    </>
  );
}
