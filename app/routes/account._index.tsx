import { useLoaderData } from "@remix-run/react";
import { ProfileForm } from "~/components/account/profile-form";
import { getAccount } from "~/domain/accounts/records.server";
import { updateProfile } from "~/domain/portfolios/editing.server";
import { profileForm } from "~/domain/portfolios/forms";
import { designerOf, savedProfileFields } from "~/domain/portfolios/profiles.server";
import { UPLOAD_KINDS } from "~/domain/uploads/kinds.server";
import { revisionOf } from "~/domain/writing/revisions.server";
import { forMembers, forMembersWriting } from "~/http/audience.server";
import { submitWithUploads } from "~/http/forms.server";
import { redirectWithNotice } from "~/http/notices.server";

export const loader = forMembers(({ viewer }) => {
  const saved = savedProfileFields(getAccount(viewer.member.id));
  return {
    values: { ...saved, revision: revisionOf(saved) },
    designer: designerOf(viewer, viewer.member.id),
    rule: UPLOAD_KINDS.avatar.rule(),
  };
});

export const action = forMembersWriting((context) =>
  submitWithUploads(context, { schema: profileForm, uploads: { avatar: UPLOAD_KINDS.avatar } }, async (changes) => {
    const changed = updateProfile(context.viewer, changes);
    const text = changed ? "Profile updated successfully." : "Profile is up to date. No changes were needed.";
    return redirectWithNotice(context.request, "/account", text);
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
