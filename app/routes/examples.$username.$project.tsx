import type { MetaFunction } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { SampleHeader } from "~/components/marketing/sample-header";
import { CaseStudy, ProjectHeader } from "~/components/projects/case-study";
import { ProjectEnd } from "~/components/projects/project-end";
import { ProjectPlayer } from "~/components/projects/project-player";
import { NOT_INDEXED } from "~/components/site/meta";
import { Page } from "~/components/site/page";
import { pageTitle } from "~/components/site/use-site";
import { nextSample, samplePortfolio, sampleProject } from "~/domain/samples/portfolios.server";
import { forAnyone } from "~/http/audience.server";

export const loader = forAnyone(({ viewer, url, param }) => {
  const designer = samplePortfolio(param("username"), url.searchParams.get("theme"));
  const project = sampleProject(viewer.origins, designer, param("project"));
  return { designer, project, next: nextSample(designer, project.id), origin: viewer.origins.app };
});

export const meta: MetaFunction<typeof loader> = ({ data, matches }) => [
  ...pageTitle(matches, data ? `Sample: ${data.project.title}` : "Project Not Found"),
  NOT_INDEXED,
];

export default function SampleProject() {
  const { designer, project, next, origin } = useLoaderData<typeof loader>();
  return (
    <Page designer={designer} header={<SampleHeader />}>
      <ProjectHeader project={project} designer={designer} liveUrl={origin + project.path} />
      <CaseStudy
        project={project}
        designer={designer}
        details={project.details}
        player={<ProjectPlayer project={project} designer={designer} />}
      />
      <ProjectEnd designer={designer} next={next} />
    </Page>
  );
}
