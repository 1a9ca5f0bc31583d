import { data, type HeadersFunction, type MetaFunction, redirect } from "@remix-run/node";
import { useLoaderData, useSearchParams } from "@remix-run/react";
import { Byline } from "~/components/portfolios/byline";
import { Badges } from "~/components/projects/card";
import { CaseStudy, Facts } from "~/components/projects/case-study";
import { PasswordGate } from "~/components/projects/password-gate";
import { ProjectActions } from "~/components/projects/project-actions";
import { ReadOnlyHeader } from "~/components/projects/read-only-header";
import { Page } from "~/components/site/page";
import { titled, useSite } from "~/components/site/use-site";
import { designerOf } from "~/domain/portfolios/profiles.server";
import { ownFindings } from "~/domain/projects/course.server";
import { unlockForm } from "~/domain/projects/forms.server";
import { viewProject } from "~/domain/projects/views.server";
import { forAnyone } from "~/http/audience.server";
import { submitForm } from "~/http/forms.server";
import { ISOLATED } from "~/http/headers.server";
import { passGate } from "~/http/password-gate.server";

export const loader = forAnyone(async ({ viewer, param }) => {
  const project = viewProject(viewer, param("id"));
  const page = {
    project,
    designer: designerOf(viewer, project.author.id),
    origin: viewer.origins.app,
    findings: await ownFindings(project),
  };
  return data(page, { headers: project.details?.course?.needsIsolation ? ISOLATED : {} });
});

export const headers: HeadersFunction = ({ loaderHeaders }) => loaderHeaders;

export const action = forAnyone((visit) =>
  submitForm(visit.request, unlockForm, async ({ password }) => {
    const cookie = await passGate(visit, visit.param("id"), password);
    return redirect(visit.url.pathname + visit.url.search, { status: 303, headers: { "Set-Cookie": cookie } });
  }),
);

export const meta: MetaFunction<typeof loader> = ({ data, matches }) =>
  titled(matches, data?.project.title ?? "Project Not Found");

export default function Project() {
  const { project, designer, origin, findings } = useLoaderData<typeof loader>();
  const { details } = project;
  const { member } = useSite();
  const readOnly = useSearchParams()[0].get("mode") === "readonly";
  return (
    <Page theme={designer.theme} header={readOnly && !member ? <ReadOnlyHeader project={project} /> : undefined}>
      <header className="project-header">
        <div className="heading-row">
          <Byline designer={designer} />
          <ProjectActions project={project} origin={origin} readOnly={readOnly} />
        </div>
        <h1 dir="auto">{project.title}</h1>
        {project.isOwn && <Badges project={project} />}
        <p className="lead" dir="auto">
          {details?.description ?? project.summary}
        </p>
        {details && <Facts project={project} details={details} />}
      </header>
      {details ? (
        <CaseStudy project={project} details={details} findings={findings} />
      ) : (
        <PasswordGate author={designer.name} />
      )}
    </Page>
  );
}
