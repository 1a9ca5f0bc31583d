import { type MetaFunction, redirect } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { Page } from "~/components/site/page";
import { pageTitle } from "~/components/site/use-site";
import { resetRequestForm } from "~/domain/accounts/forms";
import { findActiveLink } from "~/domain/accounts/links.server";
import { requestPasswordReset } from "~/domain/accounts/recovery.server";
import { forAnyone } from "~/http/audience.server";
import { submitForm } from "~/http/forms.server";
import { redirectWithNotice } from "~/http/notices.server";
import { limitAction } from "~/http/rate-limits.server";
import { canEmailLinks, mailIsSetUp } from "~/platform/mail.server";
import { TextField } from "~/ui/fields";
import { Form, Submit } from "~/ui/form";
import { FormContext, useFormState } from "~/ui/form-state";

export const meta: MetaFunction = ({ matches }) => pageTitle(matches, "Forgot your password?");

const WRONG_CODE = "This code is wrong, used or expired. Check that you copied all of it, or send a new one.";

/** A pasted code is checked here, so that a wrong one stays in its field. */
export const loader = forAnyone(({ url }) => {
  const code = url.searchParams.get("token")?.trim();
  if (code && findActiveLink("reset", code)) throw redirect(`/reset-password?${new URLSearchParams({ token: code })}`);
  return { canEmail: mailIsSetUp(), sendsCode: mailIsSetUp() && !canEmailLinks(), wrongCode: code ?? null };
});

export const action = forAnyone(({ request }) =>
  submitForm(request, resetRequestForm, async ({ email_or_username: name }) => {
    if (!mailIsSetUp()) return redirect("/forgot-password", 303);
    await limitAction(request, "reset");
    await requestPasswordReset(name);
    const sent = `If that account exists, a reset ${canEmailLinks() ? "link" : "code"} is on its way to its email address. It works for an hour.`;
    return redirectWithNotice(request, "/forgot-password", sent);
  }),
);

export { clientAction } from "~/components/site/client-action";

export default function ForgotPassword() {
  const { canEmail, sendsCode, wrongCode } = useLoaderData<typeof loader>();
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
          <Submit busyLabel="Sending...">{sendsCode ? "Send Reset Code" : "Send Reset Link"}</Submit>
        </Form>
      ) : (
        <p>
          Email is not set up on this site, so it cannot send you a link.{" "}
          <Link to="/contact">Ask an administrator</Link>, who can make a one-time link for you.
        </p>
      )}
      {sendsCode && <CodeForm wrongCode={wrongCode} />}
      <p className="aside-links">
        <Link to="/login">Back to Login</Link>
      </p>
    </Page>
  );
}

function CodeForm({ wrongCode }: { wrongCode: string | null }) {
  const state = {
    ...useFormState(),
    ...(wrongCode !== null && { values: { token: wrongCode }, errors: { token: WRONG_CODE } }),
  };
  return (
    <FormContext.Provider value={state}>
      <form action="/forgot-password" className="form">
        <TextField
          name="token"
          label="Reset code"
          hint="This site is not set up to email links, so it sends a code. Paste it here."
          autoComplete="off"
          autoCapitalize="none"
          autoFocus={wrongCode !== null}
          required
        />
        <button type="submit" className="button">
          Choose a New Password
        </button>
      </form>
    </FormContext.Provider>
  );
}
