import { Link, useLoaderData } from "@remix-run/react";
import { NewPasswordFields } from "~/components/account/new-password-fields";
import { deleteAccount, setEmail } from "~/domain/accounts/credentials.server";
import { accountDeletionForm, emailChangeForm, passwordChangeForm } from "~/domain/accounts/forms";
import { isSoleAdmin } from "~/domain/admin/members.server";
import { bytesStored, quotaBytes } from "~/domain/files/quota.server";
import { forMembers } from "~/http/audience.server";
import { changePassword, confirmPassword, logOut } from "~/http/authentication.server";
import { formHandler, submitOneOf } from "~/http/forms.server";
import { redirectWithNotice } from "~/http/notices.server";
import { formatBytes } from "~/platform/format";
import { FormSection, TextField } from "~/ui/fields";
import { Form, Submit } from "~/ui/form";
import { PasswordField } from "~/ui/password-field";

export const loader = forMembers(({ viewer: { member } }) => ({
  email: member.email,
  canDelete: !isSoleAdmin(member),
  storage: `${formatBytes(bytesStored(member.id))} of ${formatBytes(quotaBytes())}`,
}));

export const action = forMembers((context) => {
  const { request, viewer } = context;
  return submitOneOf(request, {
    password: formHandler(passwordChangeForm, async (change) => {
      await changePassword(context, change);
      return redirectWithNotice(
        request,
        "/account/settings",
        "Password changed successfully. Your other sessions have ended.",
      );
    }),
    email: formHandler(emailChangeForm, async ({ email, current_password: password }) => {
      await confirmPassword(context, password);
      setEmail(viewer.member.id, email);
      return redirectWithNotice(request, "/account/settings", "Email changed.");
    }),
    delete: formHandler(accountDeletionForm, async ({ current_password: password }) => {
      await confirmPassword(context, password);
      deleteAccount(viewer.member.id);
      return redirectWithNotice(request, "/", "Your account has been deleted.", logOut(context));
    }),
  });
});

export { clientAction } from "~/components/site/client-action";

export default function Settings() {
  const { email, storage, canDelete } = useLoaderData<typeof loader>();
  return (
    <>
      <div className="heading-row">
        <h2>Account Settings</h2>
        <p className="hint">Storage used: {storage}</p>
      </div>
      <FormSection title="Password" hint="Changing it logs you out everywhere else.">
        <Form intent="password">
          <PasswordField name="current_password" label="Current Password" autoComplete="current-password" required />
          <NewPasswordFields />
          <div className="actions">
            <Submit>Change Password</Submit>
          </div>
        </Form>
      </FormSection>
      <FormSection title="Email" hint="For logging in and for reset links. Visitors never see it.">
        <Form intent="email" values={{ email }}>
          <TextField name="email" label="Email" type="email" autoComplete="email" required />
          <PasswordField name="current_password" label="Your password" autoComplete="current-password" required />
          <div className="actions">
            <Submit className="button">Change Email</Submit>
          </div>
        </Form>
      </FormSection>
      <FormSection
        title="Delete your account"
        hint="Your portfolio, projects and files are removed, and their links stop working. This cannot be undone."
      >
        {canDelete ? (
          <Form intent="delete">
            <PasswordField name="current_password" label="Your password, to confirm" autoComplete="off" required />
            <div className="actions">
              <Submit className="button danger" busyLabel="Deleting...">
                Delete My Account
              </Submit>
            </div>
          </Form>
        ) : (
          <p>
            You are this site's only admin. To delete your account, first{" "}
            <Link to="/admin/users">make someone else an admin</Link>.
          </p>
        )}
      </FormSection>
    </>
  );
}
