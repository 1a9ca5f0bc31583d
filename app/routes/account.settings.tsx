import { passwordChangeForm } from "~/domain/accounts/forms";
import { forMembers } from "~/http/audience.server";
import { changePassword } from "~/http/authentication.server";
import { submitForm } from "~/http/forms.server";
import { redirectWithNotice } from "~/http/notices.server";
import { FormSection, PasswordField } from "~/ui/fields";
import { Form, Submit } from "~/ui/form";

export const action = forMembers((visit) =>
  submitForm(visit.request, passwordChangeForm, async (change) => {
    await changePassword(visit, change);
    return redirectWithNotice(
      visit.request,
      "/account/settings",
      "Password changed successfully. Your other sessions have ended.",
    );
  }),
);

export default function Settings() {
  return (
    <>
      <h2>Account Settings</h2>
      <FormSection title="Password" hint="Changing it logs you out everywhere else.">
        <Form>
          <PasswordField name="current_password" label="Current Password" autoComplete="current-password" required />
          <PasswordField
            name="new_password"
            label="New Password"
            hint="At least 8 characters."
            autoComplete="new-password"
            required
          />
          <PasswordField
            name="new_password_confirmation"
            label="Confirm New Password"
            autoComplete="new-password"
            required
          />
          <div className="actions">
            <Submit>Change Password</Submit>
          </div>
        </Form>
      </FormSection>
    </>
  );
}
