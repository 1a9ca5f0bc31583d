import { type MetaFunction, redirect } from "@remix-run/node";
import { Link, useLocation } from "@remix-run/react";
import { Page } from "~/components/site/page";
import { titled } from "~/components/site/use-site";
import { loginForm } from "~/domain/accounts/forms";
import { forAnyone } from "~/http/audience.server";
import { homeOf, logIn } from "~/http/authentication.server";
import { submitForm } from "~/http/forms.server";
import { localPath, redirectWithNotice } from "~/http/notices.server";
import { PasswordField, TextField } from "~/ui/fields";
import { Form, Submit } from "~/ui/form";

export const meta: MetaFunction = ({ matches }) => titled(matches, "Login");

export const loader = forAnyone(({ viewer, url }) => {
  if (viewer.member) throw redirect(homeOf(viewer.member, localPath(url.searchParams.get("next"))));
  return null;
});

export const action = forAnyone((visit) =>
  submitForm(visit.request, loginForm, async (login) => {
    const { member, cookie } = await logIn(visit, login);
    const next = homeOf(member, localPath(visit.url.searchParams.get("next")));
    return redirectWithNotice(visit.request, next, "Login successful.", [cookie]);
  }),
);

export default function Login() {
  const { search } = useLocation();
  return (
    <Page width="narrow">
      <h1>Login</h1>
      <Form>
        <TextField
          name="email_or_username"
          label="Email or Username"
          autoComplete="username"
          autoCapitalize="none"
          spellCheck={false}
          required
        />
        <PasswordField name="password" label="Password" autoComplete="current-password" required />
        <Submit busyLabel="Logging In...">Login</Submit>
      </Form>
      <p className="aside-links">
        <Link to={`/register${search}`}>Create an account</Link>
        <Link to="/forgot-password">Forgot your password?</Link>
        <Link to="/">Back to Home</Link>
      </p>
    </Page>
  );
}
