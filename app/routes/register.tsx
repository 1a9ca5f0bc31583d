import { type MetaFunction, redirect } from "@remix-run/node";
import { Link, useLoaderData, useLocation } from "@remix-run/react";
import { RegistrationFields } from "~/components/account/registration-fields";
import { Page } from "~/components/site/page";
import { pageTitle } from "~/components/site/use-site";
import { registrationForm } from "~/domain/accounts/forms";
import { signUpRestriction } from "~/domain/accounts/invitations.server";
import { forAnyone } from "~/http/audience.server";
import { beginSession, signUp } from "~/http/authentication.server";
import { submitForm } from "~/http/forms.server";
import { localPath, redirectWithNotice } from "~/http/notices.server";
import { Form, Submit } from "~/ui/form";
import { Notice } from "~/ui/notice";

export const meta: MetaFunction = ({ matches }) => pageTitle(matches, "Create an account");

export const loader = forAnyone(({ viewer, url }) => {
  if (viewer.member) throw redirect("/account");
  return { barred: signUpRestriction(url.searchParams.get("invite") ?? "") ?? null };
});

export const action = forAnyone((context) =>
  submitForm(context.request, registrationForm, async (registration) => {
    const cookie = beginSession(context, await signUp(context, registration));
    const next = localPath(context.url.searchParams.get("next")) ?? "/wizard/about";
    return redirectWithNotice(context.request, next, "Your account is ready.", [cookie]);
  }),
);

export { clientAction } from "~/components/site/client-action";

export default function Register() {
  const { search } = useLocation();
  const { barred } = useLoaderData<typeof loader>();
  return (
    <Page width="narrow">
      <h1>Create an account</h1>
      {barred ? (
        <Notice tone="info">{barred}</Notice>
      ) : (
        <Form>
          <RegistrationFields />
          <Submit busyLabel="Creating Account...">Create Account</Submit>
        </Form>
      )}
      <p className="aside-links">
        <span>
          Already have an account? <Link to={`/login${search}`}>Sign in</Link>
        </span>
      </p>
    </Page>
  );
}
