import { PasswordField } from "~/ui/password-field";

export function NewPasswordFields() {
  return (
    <>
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
    </>
  );
}
