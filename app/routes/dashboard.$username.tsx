import type { MetaFunction } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { Checklist, PortfolioSettings, ProjectOrder } from "~/components/portfolios/editor";
import { Page } from "~/components/site/page";
import { pageTitle } from "~/components/site/use-site";
import { moveProject, setLeadProject } from "~/domain/portfolios/arranging.server";
import { checklistFor } from "~/domain/portfolios/checklist.server";
import { ownPortfolio, updateProfile } from "~/domain/portfolios/editing.server";
import { portfolioForm } from "~/domain/portfolios/forms";
import { savedPortfolio } from "~/domain/portfolios/saved-forms.server";
import { dashboardPath } from "~/domain/portfolios/views";
import { formValues } from "~/domain/revisions.server";
import { forMembers } from "~/http/audience.server";
import { formHandler, submitOneOf } from "~/http/forms.server";
import { redirectWithNotice } from "~/http/notices.server";
import { pageNumber, rowAction } from "~/http/row-actions.server";
import { CopyButton } from "~/ui/copy-button";
import { FormSection } from "~/ui/fields";

export const meta: MetaFunction = ({ matches }) => pageTitle(matches, "Edit Portfolio");

export const loader = forMembers(({ viewer, url, param }) => {
  const portfolio = ownPortfolio(viewer, param("username"), pageNumber(url));
  return {
    portfolio,
    settings: formValues(savedPortfolio(viewer)),
    tasks: checklistFor(viewer, portfolio),
    origin: viewer.origins.app,
  };
});

export const action = forMembers((context) => {
  const { request, viewer } = context;
  const portfolio = ownPortfolio(viewer, context.param("username"));
  return submitOneOf(request, {
    settings: formHandler(
      portfolioForm,
      async (changes) => {
        updateProfile(viewer, changes);
        return redirectWithNotice(request, dashboardPath(portfolio), "Portfolio updated.");
      },
      () => savedPortfolio(viewer),
    ),
    move: rowAction(context, (id, { way }) => {
      if (way === "up" || way === "down") moveProject(viewer, id, way === "up" ? -1 : 1);
      else setLeadProject(viewer, id, way === "lead");
      return "Order saved.";
    }),
  });
});

export { clientAction } from "~/components/site/client-action";

export default function EditPortfolio() {
  const { portfolio, settings, tasks, origin } = useLoaderData<typeof loader>();
  return (
    <Page floatsNotices>
      <div className="heading-row">
        <h1>Edit Portfolio</h1>
        <div className="actions">
          <Link to={`${portfolio.path}?as=visitor`} className="button">
            View as a visitor
          </Link>
          <CopyButton text={origin + portfolio.path} label="Copy link" />
        </div>
      </div>
      <div className="form-fields">
        <FormSection title="Checklist" hint={`${tasks.filter(({ isDone }) => isDone).length} of ${tasks.length} done.`}>
          <Checklist tasks={tasks} />
        </FormSection>
        <FormSection
          title="Projects"
          hint="The lead comes first, and largest. Unlisted work and drafts are not in your portfolio."
        >
          <ProjectOrder projects={portfolio.projects} paging={portfolio.paging} />
        </FormSection>
      </div>
      <PortfolioSettings portfolio={portfolio} values={settings} />
    </Page>
  );
}
