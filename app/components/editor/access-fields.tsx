import { Radios } from "~/ui/choices";
import { Checkbox } from "~/ui/fields";
import { Notice } from "~/ui/notice";
import { PasswordField } from "~/ui/password-field";

const VISIBILITIES = [
  { value: "public", label: "Public", hint: "In your portfolio and in search." },
  { value: "unlisted", label: "Unlisted", hint: "Only people who have its link." },
  { value: "draft", label: "Draft", hint: "Only you." },
];

export function AccessFields({ hasPassword, wasProtected }: { hasPassword: boolean; wasProtected: boolean }) {
  return (
    <>
      {wasProtected && (
        <Notice tone="info">
          This project was protected before it was imported, and its password did not come with it. To publish it, set a
          password or choose “No password”.
        </Notice>
      )}
      <Radios name="visibility" label="Visibility" options={VISIBILITIES} />
      <Checkbox
        name="is_password_protected"
        label="Protect this project"
        hint="Visitors see only its card until they give the password."
      >
        <PasswordField
          name="password"
          label="Password"
          hint={hasPassword && "Leave it blank to keep the current password."}
          autoComplete="new-password"
        />
        <Checkbox
          name="members_skip_password"
          label="Let signed-in members straight in"
          hint="Anyone who can sign up here could then see it."
        />
      </Checkbox>
      {wasProtected && (
        <Checkbox
          name="no_password"
          label="No password"
          hint="Once it is published, anyone who finds it can see all of it."
        />
      )}
      <Checkbox name="allow_download" label="Let viewers download the zip" />
    </>
  );
}
