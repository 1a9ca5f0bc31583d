import { TextField } from "~/ui/fields";
import { PasswordField } from "~/ui/password-field";

export function RegistrationFields() {
  return (
    <>
      <TextField
        name="username"
        label="Username"
        hint="It becomes part of your portfolio's address."
        autoComplete="username"
        autoCapitalize="none"
        spellCheck={false}
        required
      />
      <TextField
        name="email"
        label="Email"
        type="email"
        hint="It is never shown to visitors."
        autoComplete="email"
        required
      />
      <PasswordField
        name="password"
        label="Password"
        hint="At least 8 characters."
        autoComplete="new-password"
        required
      />
      <PasswordField name="password_confirmation" label="Confirm Password" autoComplete="new-password" required />
    </>
  );
}
