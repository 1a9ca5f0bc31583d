import { type MetaFunction, redirect } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { Page } from "~/components/site/page";
import { pageTitle } from "~/components/site/use-site";
import { resetRequestForm } from "~/domain/accounts/forms";
import { requestPasswordReset } from "~/domain/accounts/recovery.server";
import { forAnyone } from "~/http/audience.server";
import { submitForm } from "~/http/forms.server";
import { redirectWithNotice } from "~/http/notices.server";
import { limitAction } from "~/http/rate-limits.server";
import { mailIsSetUp } from "~/platform/mail.server";
import { TextField } from "~/ui/fields";
import { Form, Submit } from "~/ui/form";

const SENT = "If that account exists, a reset link is on its way to its email address. It works for an hour.";

export const meta: MetaFunction = ({ matches }) => pageTitle(matches, "Forgot your password?");

export const loader = forAnyone(() => ({ canEmail: mailIsSetUp() }));

export const action = forAnyone(({ request }) =>
  submitForm(request, resetRequestForm, async ({ email_or_username: name }) => {
    if (!mailIsSetUp()) return redirect("/forgot-password", 303);
    await limitAction(request, "reset");
    await requestPasswordReset(name);
    return redirectWithNotice(request, "/forgot-password", SENT);
  }),
);

export { clientAction } from "~/components/site/client-action";

export default function ForgotPassword() {
  const { canEmail } = useLoaderData<typeof loader>();
  return (
    <Page width="narrow">
      <h1>Forgot your password?</h1>
      {canEmail ? (
        <Form>
          <TextField
            name="email_or_username"
            label="Email or Username"
            autoComplete="username"
            autoCapitalize="none"
            required
          />
          <Submit busyLabel="Sending...">Send Reset Link</Submit>
        </Form>
      ) : (
        <p>
          Email is not set up on this site, so it cannot send you a link.{" "}
          <Link to="/contact">Ask an administrator</Link>, who can make a one-time link for you.
        </p>
      )}
      <p className="aside-links">
        <Link to="/login">Back to Login</Link>
      </p>
    </Page>
  );
}
