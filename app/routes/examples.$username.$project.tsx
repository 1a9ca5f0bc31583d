import type { MetaFunction } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { SampleHeader } from "~/components/marketing/sample-header";
import { CaseStudy, ProjectHeader } from "~/components/projects/case-study";
import { MoreWork } from "~/components/projects/more-work";
import { ProjectPlayer } from "~/components/projects/project-player";
import { NOT_INDEXED } from "~/components/site/meta";
import { Page } from "~/components/site/page";
import { pageTitle } from "~/components/site/use-site";
import { samplePortfolio, sampleProject } from "~/domain/samples/portfolios.server";
import { forAnyone } from "~/http/audience.server";

export const loader = forAnyone(({ viewer, url, param }) => {
  const designer = samplePortfolio(param("username"), url.searchParams.get("theme"));
  return { designer, project: sampleProject(viewer.origins, designer, param("project")) };
});

export const meta: MetaFunction<typeof loader> = ({ data, matches }) => [
  ...pageTitle(matches, data ? `Sample: ${data.project.title}` : "Project Not Found"),
  NOT_INDEXED,
];

export default function SampleProject() {
  const { designer, project } = useLoaderData<typeof loader>();
  return (
    <Page theme={designer.theme} header={<SampleHeader />}>
      <ProjectHeader project={project} designer={designer} />
      <CaseStudy project={project} details={project.details} player={<ProjectPlayer project={project} />} />
      <MoreWork designer={designer} />
    </Page>
  );
}
