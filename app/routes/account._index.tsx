import { useLoaderData } from "@remix-run/react";
import { ProfileForm } from "~/components/account/profile-form";
import { updateProfile } from "~/domain/portfolios/editing.server";
import { profileForm } from "~/domain/portfolios/forms";
import { designerOf } from "~/domain/portfolios/profiles.server";
import { savedProfile } from "~/domain/portfolios/saved-forms.server";
import { formValues } from "~/domain/revisions.server";
import { UPLOAD_KINDS } from "~/domain/uploads/kinds.server";
import { forMembers } from "~/http/audience.server";
import { submitWithUploads } from "~/http/forms.server";
import { redirectWithNotice } from "~/http/notices.server";

export const loader = forMembers(({ viewer }) => {
  return {
    values: formValues(savedProfile(viewer)),
    designer: designerOf(viewer, viewer.member.id),
    rule: UPLOAD_KINDS.avatar.rule(),
  };
});

export const action = forMembers((context) =>
  submitWithUploads(
    context,
    { schema: profileForm, uploads: { avatar: UPLOAD_KINDS.avatar }, saved: () => savedProfile(context.viewer) },
    async (changes) => {
      const changed = updateProfile(context.viewer, changes);
      const text = changed ? "Profile updated successfully." : "Profile is up to date. No changes were needed.";
      return redirectWithNotice(context.request, "/account", text);
    },
  ),
);

export { clientAction } from "~/components/site/client-action";

export default function Profile() {
  return (
    <>
      <h2>Edit Profile Information</h2>
      <ProfileForm {...useLoaderData<typeof loader>()} />
    </>
  );
}
