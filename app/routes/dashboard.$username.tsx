import type { MetaFunction } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { Page } from "~/components/site/page";
import { titled } from "~/components/site/use-site";
import { ownPortfolio, reviseProfile } from "~/domain/portfolios/editing.server";
import { themeForm } from "~/domain/portfolios/forms";
import { THEME_NAMES, THEMES } from "~/domain/portfolios/themes";
import { dashboardPath, portfolioPath } from "~/domain/portfolios/views";
import { forMembers } from "~/http/audience.server";
import { submitForm } from "~/http/forms.server";
import { redirectWithNotice } from "~/http/notices.server";
import { Radios } from "~/ui/choices";
import { Form, Submit } from "~/ui/form";

export const meta: MetaFunction = ({ matches }) => titled(matches, "Edit Portfolio");

export const loader = forMembers(({ viewer, param }) => ownPortfolio(viewer, param("username")));

export const action = forMembers(({ request, viewer, param }) => {
  const portfolio = ownPortfolio(viewer, param("username"));
  return submitForm(request, themeForm, async (changes) => {
    await reviseProfile(viewer, changes);
    return redirectWithNotice(request, dashboardPath(portfolio), "Portfolio updated.");
  });
});

export default function EditPortfolio() {
  const portfolio = useLoaderData<typeof loader>();
  const themes = THEME_NAMES.map((value) => ({ value, label: THEMES[value].name, hint: THEMES[value].about }));
  return (
    <Page width="text">
      <h1>Edit Portfolio</h1>
      <div className="actions">
        <Link to={portfolioPath(portfolio)} className="button">
          View Portfolio
        </Link>
        <Link to="/account" className="button">
          Edit profile
        </Link>
        <Link to="/account/projects" className="button">
          Manage projects
        </Link>
      </div>
      <Form values={{ theme: portfolio.theme }}>
        <Radios name="theme" label="Theme" options={themes} />
        <div className="actions">
          <Submit>Save Portfolio</Submit>
        </div>
      </Form>
    </Page>
  );
}
