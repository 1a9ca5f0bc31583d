import type { HeadersFunction, MetaFunction } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { CaseStudy, ProjectHeader } from "~/components/projects/case-study";
import { ProjectEnd } from "~/components/projects/project-end";
import { ProjectPlayer } from "~/components/projects/project-player";
import { ShareFrame } from "~/components/sharing/share-frame";
import { shareMeta } from "~/components/site/meta";
import { sharedProject } from "~/domain/sharing/shared-pages.server";
import { forAnyone } from "~/http/audience.server";
import { sharePage } from "~/http/share-pages.server";

export const loader = forAnyone((context) =>
  sharePage(context, (visit) => ({
    ...sharedProject(context.viewer, context.param("token"), context.param("alias"), visit),
    origin: context.viewer.origins.app,
  })),
);

export const headers: HeadersFunction = ({ loaderHeaders }) => loaderHeaders;

export const meta: MetaFunction<typeof loader> = ({ data }) => shareMeta(data?.designer, data?.project.title);

export default function SharedProject() {
  const { project, designer, next, origin } = useLoaderData<typeof loader>();
  return (
    <ShareFrame designer={designer}>
      <ProjectHeader project={project} designer={designer} liveUrl={origin + project.path} />
      {project.details && (
        <CaseStudy
          project={project}
          designer={designer}
          details={project.details}
          player={<ProjectPlayer project={project} designer={designer} countedAt={`${project.path}/tour`} />}
        />
      )}
      <ProjectEnd designer={designer} next={next} />
    </ShareFrame>
  );
}
