import { data, type HeadersFunction, type MetaFunction, redirect } from "@remix-run/node";
import type { ClientActionFunctionArgs } from "@remix-run/react";
import { useLoaderData, useSearchParams } from "@remix-run/react";
import { CheckUpSummary } from "~/components/courses/check-up";
import { PreviewHeader } from "~/components/portfolios/preview-header";
import { CaseStudy, ProjectHeader } from "~/components/projects/case-study";
import { MoreWork } from "~/components/projects/more-work";
import { PasswordGate } from "~/components/projects/password-gate";
import { ProjectActions } from "~/components/projects/project-actions";
import { ProjectPlayer } from "~/components/projects/project-player";
import { ReadOnlyHeader } from "~/components/projects/read-only-header";
import { clientAction as keepForm } from "~/components/site/client-action";
import { projectMeta } from "~/components/site/meta";
import { Page } from "~/components/site/page";
import { pageTitle, useSite } from "~/components/site/use-site";
import { projectPreviewUrl } from "~/domain/discovery/preview-images.server";
import { designerOf } from "~/domain/portfolios/profiles.server";
import { ownFindings } from "~/domain/projects/course.server";
import { unlockForm } from "~/domain/projects/forms.server";
import { viewProject } from "~/domain/projects/views.server";
import { forAnyone } from "~/http/audience.server";
import { submitForm } from "~/http/forms.server";
import { ISOLATED } from "~/http/headers.server";
import { submitProjectPassword } from "~/http/password-gate.server";

export const loader = forAnyone(async ({ viewer, url, param }) => {
  const asVisitor = url.searchParams.get("as") === "visitor";
  const project = viewProject(asVisitor ? { ...viewer, member: null, sessionId: null } : viewer, param("id"));
  const designer = designerOf(viewer, project.author.id);
  const isPreview = asVisitor && viewer.member?.id === designer.id;
  if (isPreview) designer.path += "?as=visitor";
  const page = {
    project,
    designer,
    isPreview,
    origin: viewer.origins.app,
    previewImage: projectPreviewUrl(viewer.origins, project, designer),
    findings: await ownFindings(project),
  };
  const { needsIsolation, course, artefacts = [] } = project.details ?? {};
  const framesPrivateWork = needsIsolation && (course || artefacts.some(({ viewerUrl }) => viewerUrl));
  return data(page, { headers: framesPrivateWork ? ISOLATED : {} });
});

export const headers: HeadersFunction = ({ loaderHeaders }) => loaderHeaders;

export const action = forAnyone((context) =>
  submitForm(context.request, unlockForm, async ({ password }) => {
    const cookie = await submitProjectPassword(context, context.param("id"), password);
    return redirect(context.url.pathname + context.url.search, { status: 303, headers: { "Set-Cookie": cookie } });
  }),
);

/** A private course plays only in a page that was loaded afresh. Reloading also keeps the hash, and adds no Back step. */
export function clientAction(args: ClientActionFunctionArgs): Promise<unknown> {
  return keepForm(args).catch((thrown) => {
    if (!(thrown instanceof Response)) throw thrown;
    location.reload();
    return new Promise(() => {});
  });
}

export const meta: MetaFunction<typeof loader> = ({ data, matches }) =>
  data ? projectMeta(data) : pageTitle(matches, "Project Not Found");

export default function Project() {
  const { project, designer, origin, findings, isPreview } = useLoaderData<typeof loader>();
  const { details } = project;
  const { member } = useSite();
  const readOnly = useSearchParams()[0].get("mode") === "readonly";
  const header = readOnly && !member ? <ReadOnlyHeader project={project} /> : undefined;
  const player = (
    <>
      <ProjectPlayer project={project} />
      {findings && <CheckUpSummary project={project} findings={findings} />}
    </>
  );
  return (
    <Page theme={designer.theme} header={isPreview ? <PreviewHeader designer={designer} /> : header}>
      <ProjectHeader
        project={project}
        designer={designer}
        actions={<ProjectActions project={project} origin={origin} readOnly={readOnly} />}
      />
      {details ? <CaseStudy project={project} details={details} player={player} /> : <PasswordGate project={project} />}
      <MoreWork designer={designer} />
    </Page>
  );
}
