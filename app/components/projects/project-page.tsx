import type { MetaFunction } from "@remix-run/node";
import { type ClientActionFunctionArgs, useLoaderData, useSearchParams } from "@remix-run/react";
import { tourPath } from "~/domain/projects/tour/views";
import type { ProjectPageData } from "~/http/project-page.server";
import { Empty } from "~/ui/empty";
import { CheckUpSummary } from "../courses/check-up";
import { PreviewHeader } from "../portfolios/preview-header";
import { clientAction as keepForm } from "../site/client-action";
import { projectMeta } from "../site/meta";
import { Page } from "../site/page";
import { pageTitle, useSite } from "../site/use-site";
import { CaseStudy, ProjectHeader } from "./case-study";
import { PasswordGate } from "./password-gate";
import { OwnerActions, VisitorActions } from "./project-actions";
import { ProjectEnd } from "./project-end";
import { ProjectPlayer } from "./project-player";
import { ReadOnlyHeader } from "./read-only-header";

/** A private course plays only in a page that was loaded afresh. Reloading also keeps the hash, and adds no Back step. */
export function clientAction(args: ClientActionFunctionArgs): Promise<unknown> {
  return keepForm(args).catch((thrown) => {
    if (!(thrown instanceof Response)) throw thrown;
    location.reload();
    return new Promise(() => {});
  });
}

export const meta: MetaFunction<() => ProjectPageData> = ({ data, matches }) =>
  data ? projectMeta(data) : pageTitle(matches, "Project Not Found");

export function ProjectPage() {
  const { project, designer, next, url, origin, findings, hiddenStops, isPreview } =
    useLoaderData<() => ProjectPageData>();
  const { details } = project;
  const { member, home } = useSite();
  const readOnly = useSearchParams()[0].get("mode") === "readonly";
  const header = readOnly && !member && !home ? <ReadOnlyHeader project={project} /> : undefined;
  const player = details?.course && (
    <>
      <ProjectPlayer project={project} designer={designer} />
      {hiddenStops > 0 && (
        <Empty action="Mend the tour" to={tourPath(project)}>
          Stops that are not in this version of the course are hidden from visitors: {hiddenStops}.
        </Empty>
      )}
      {findings && <CheckUpSummary project={project} findings={findings} />}
    </>
  );
  return (
    <Page designer={designer} header={isPreview ? <PreviewHeader designer={designer} /> : header}>
      <ProjectHeader
        project={project}
        designer={designer}
        liveUrl={url}
        actions={project.isOwn && <OwnerActions project={project} url={url} />}
      />
      {details ? (
        <CaseStudy
          {...{ project, details, designer, player }}
          actions={<VisitorActions project={project} origin={origin} readOnly={readOnly} />}
        />
      ) : (
        <PasswordGate project={project} />
      )}
      <ProjectEnd designer={designer} next={next} />
    </Page>
  );
}
