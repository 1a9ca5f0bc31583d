import type { MetaFunction } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { NewPasswordFields } from "~/components/account/new-password-fields";
import { Page } from "~/components/site/page";
import { pageTitle } from "~/components/site/use-site";
import { passwordResetForm } from "~/domain/accounts/forms";
import { memberToReset, resetPassword } from "~/domain/accounts/recovery.server";
import { forAnyone } from "~/http/audience.server";
import { beginSession, pathAfterLogin } from "~/http/authentication.server";
import { submitForm } from "~/http/forms.server";
import { redirectWithNotice } from "~/http/notices.server";
import { Form, Submit } from "~/ui/form";

export const meta: MetaFunction = ({ matches }) => pageTitle(matches, "Choose a new password");

/** Opening the link does not use it up, since mail scanners open links. */
export const loader = forAnyone(({ url }) => ({
  username: memberToReset(url.searchParams.get("token") ?? "").username,
}));

export const action = forAnyone((context) =>
  submitForm(context.request, passwordResetForm, async ({ new_password: password }) => {
    const member = await resetPassword(context.url.searchParams.get("token") ?? "", password);
    return redirectWithNotice(context.request, pathAfterLogin(member, undefined), "Your password has been changed.", [
      beginSession(context, member),
    ]);
  }),
);

export { clientAction } from "~/components/site/client-action";

export default function ResetPassword() {
  const { username } = useLoaderData<typeof loader>();
  return (
    <Page width="narrow">
      <h1>Choose a new password</h1>
      <p>For the account {username}. It will be logged out everywhere else.</p>
      <Form>
        <NewPasswordFields />
        <Submit>Change Password</Submit>
      </Form>
    </Page>
  );
}
