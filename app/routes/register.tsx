import { type MetaFunction, redirect } from "@remix-run/node";
import { Link, useLocation } from "@remix-run/react";
import { Page } from "~/components/site/page";
import { titled } from "~/components/site/use-site";
import { registrationForm } from "~/domain/accounts/forms";
import { forAnyone } from "~/http/audience.server";
import { beginSession, signUp } from "~/http/authentication.server";
import { submitForm } from "~/http/forms.server";
import { localPath, redirectWithNotice } from "~/http/notices.server";
import { PasswordField, TextField } from "~/ui/fields";
import { Form, Submit } from "~/ui/form";

export const meta: MetaFunction = () => titled("Create an account");

export const loader = forAnyone(({ viewer }) => {
  if (viewer.member) throw redirect("/account");
  return null;
});

export const action = forAnyone((visit) =>
  submitForm(visit.request, registrationForm, async (registration) => {
    const cookie = beginSession(visit, await signUp(visit, registration));
    const next = localPath(visit.url.searchParams.get("next")) ?? "/wizard/about";
    return redirectWithNotice(visit.request, next, "Your account is ready.", [cookie]);
  }),
);

export default function Register() {
  const { search } = useLocation();
  return (
    <Page width="narrow">
      <h1>Create an account</h1>
      <Form>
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
        <Submit busyLabel="Creating Account...">Create Account</Submit>
      </Form>
      <p className="aside-links">
        <span>
          Already have an account? <Link to={`/login${search}`}>Sign in</Link>
        </span>
      </p>
    </Page>
  );
}
