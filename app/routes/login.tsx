import { type MetaFunction, redirect } from "@remix-run/node";
import { Link, useLocation } from "@remix-run/react";
import { Page } from "~/components/site/page";
import { pageTitle, useSite } from "~/components/site/use-site";
import { loginForm } from "~/domain/accounts/forms";
import { forAnyone } from "~/http/audience.server";
import { logIn, pathAfterLogin } from "~/http/authentication.server";
import { submitForm } from "~/http/forms.server";
import { localPath, redirectWithNotice } from "~/http/notices.server";
import { TextField } from "~/ui/fields";
import { Form, Submit } from "~/ui/form";
import { PasswordField } from "~/ui/password-field";

export const meta: MetaFunction = ({ matches }) => pageTitle(matches, "Login");

export const loader = forAnyone(({ viewer, url }) => {
  if (viewer.member) throw redirect(pathAfterLogin(viewer.member, localPath(url.searchParams.get("next"))));
  return null;
});

export const action = forAnyone((context) =>
  submitForm(context.request, loginForm, async (login) => {
    const { member, cookie } = await logIn(context, login);
    const next = pathAfterLogin(member, localPath(context.url.searchParams.get("next")));
    return redirectWithNotice(context.request, next, "Login successful.", [cookie]);
  }),
);

export { clientAction } from "~/components/site/client-action";

export default function Login() {
  const { search } = useLocation();
  const { signUpIsOpen } = useSite();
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
        {signUpIsOpen && <Link to={`/register${search}`}>Create an account</Link>}
        <Link to="/forgot-password">Forgot your password?</Link>
        <Link to="/">Back to Home</Link>
      </p>
    </Page>
  );
}
