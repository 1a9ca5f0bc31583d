import type { MetaFunction } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { Checklist, ProjectOrder } from "~/components/portfolios/editor";
import { LookForm } from "~/components/portfolios/look-form";
import { Page } from "~/components/site/page";
import { pageTitle } from "~/components/site/use-site";
import { publicUrl } from "~/domain/own-domains/records.server";
import { moveProject, setLeadProject } from "~/domain/portfolios/arranging.server";
import { checklistFor } from "~/domain/portfolios/checklist.server";
import { ownPortfolio, updateProfile } from "~/domain/portfolios/editing.server";
import { portfolioForm } from "~/domain/portfolios/forms";
import { savedPortfolio } from "~/domain/portfolios/saved-forms.server";
import { dashboardPath } from "~/domain/portfolios/views";
import { formValues } from "~/domain/revisions.server";
import { UPLOAD_KINDS } from "~/domain/uploads/kinds.server";
import { forMembers } from "~/http/audience.server";
import { submitBody } from "~/http/forms.server";
import { redirectWithNotice } from "~/http/notices.server";
import { pageNumber, rowAction } from "~/http/row-actions.server";
import { readWithUploads } from "~/http/uploads.server";
import { Refusal } from "~/platform/refusal";
import { CopyButton } from "~/ui/copy-button";
import { FormSection } from "~/ui/fields";

const UPLOADS = { logo: UPLOAD_KINDS.logo, banner: UPLOAD_KINDS.banner };

export const meta: MetaFunction = ({ matches }) => pageTitle(matches, "Edit Portfolio");

export const loader = forMembers(({ viewer, url, param }) => {
  const portfolio = ownPortfolio(viewer, param("username"), pageNumber(url));
  return {
    portfolio,
    settings: formValues(savedPortfolio(viewer)),
    tasks: checklistFor(viewer, portfolio),
    rules: { logo: UPLOADS.logo.rule(), banner: UPLOADS.banner.rule() },
    link: publicUrl(viewer.origins, portfolio.id, portfolio.path),
  };
});

export const action = forMembers(async (context) => {
  const { request, viewer } = context;
  const portfolio = ownPortfolio(viewer, context.param("username"));
  const body = await readWithUploads(context, UPLOADS);
  const move = rowAction(context, (id, { way }) => {
    if (way === "up" || way === "down") moveProject(viewer, id, way === "up" ? -1 : 1);
    else setLeadProject(viewer, id, way === "lead");
    return "Order saved.";
  });
  const { intent = "settings" } = body.fields;
  if (intent === "move") return move(body.fields);
  if (intent !== "settings") throw new Refusal("This page has no such form.", { status: 400 });
  return submitBody(
    body,
    { schema: portfolioForm, uploads: UPLOADS, saved: () => savedPortfolio(viewer) },
    (changes) => {
      updateProfile(viewer, changes);
      return redirectWithNotice(request, dashboardPath(portfolio), "Portfolio updated.");
    },
  );
});

export { clientAction } from "~/components/site/client-action";

export default function EditPortfolio() {
  const { portfolio, settings, tasks, rules, link } = useLoaderData<typeof loader>();
  return (
    <Page floatsNotices>
      <div className="heading-row">
        <h1>Edit Portfolio</h1>
        <div className="actions">
          <Link to={`${portfolio.path}?as=visitor`} className="button">
            View as a visitor
          </Link>
          <CopyButton text={link} label="Copy link" />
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
      <LookForm portfolio={portfolio} values={settings} rules={rules} />
    </Page>
  );
}
