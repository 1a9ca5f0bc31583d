import { type MetaFunction, redirect } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { RegistrationFields } from "~/components/account/registration-fields";
import { Page } from "~/components/site/page";
import { pageTitle } from "~/components/site/use-site";
import { registrationForm } from "~/domain/accounts/forms";
import { checkSetupLink, createFirstAdmin, promoteFirstAdmin } from "~/domain/accounts/setup.server";
import { forAnyone } from "~/http/audience.server";
import { beginSession } from "~/http/authentication.server";
import { formHandler, submitOneOf } from "~/http/forms.server";
import { redirectWithNotice } from "~/http/notices.server";
import { Form, Submit } from "~/ui/form";

const WELCOME = "You are this site's admin.";

export const meta: MetaFunction = ({ matches }) => pageTitle(matches, "Set up this site");

export const loader = forAnyone(({ url, viewer }) => {
  checkSetupLink(url.searchParams.get("token") ?? "");
  return { username: viewer.member?.username };
});

export const action = forAnyone((context) => {
  const { request, url, viewer } = context;
  const token = url.searchParams.get("token") ?? "";
  checkSetupLink(token);
  return submitOneOf(request, {
    create: formHandler(registrationForm, async (registration) => {
      return redirectWithNotice(request, "/admin", WELCOME, [
        beginSession(context, await createFirstAdmin(token, registration)),
      ]);
    }),
    async promote() {
      if (viewer.member) promoteFirstAdmin(token, viewer.member);
      return viewer.member ? redirectWithNotice(request, "/admin", WELCOME) : redirect(url.pathname + url.search, 303);
    },
  });
});

export { clientAction } from "~/components/site/client-action";

export default function Setup() {
  const { username } = useLoaderData<typeof loader>();
  return (
    <Page width="narrow">
      <h1>Set up this site</h1>
      {username && (
        <Form intent="promote">
          <Submit>Make {username} the admin</Submit>
        </Form>
      )}
      <p>
        {username
          ? "Or create a separate admin account."
          : "Create the first admin. An admin can have a portfolio too."}
      </p>
      <Form intent="create">
        <RegistrationFields />
        <Submit busyLabel="Creating Account...">Create Admin Account</Submit>
      </Form>
    </Page>
  );
}
