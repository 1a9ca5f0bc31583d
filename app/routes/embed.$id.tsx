import type { MetaFunction } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { ExternalLink, Lock } from "lucide-react";
import { Player } from "~/components/courses/player";
import { lookOf } from "~/components/portfolios/look";
import { ProjectCover } from "~/components/projects/cover";
import { tourOf } from "~/components/tours/tour";
import { ANONYMOUS } from "~/domain/accounts/viewer";
import { designerOf } from "~/domain/portfolios/profiles.server";
import { projectPath } from "~/domain/projects/views";
import { viewProject } from "~/domain/projects/views.server";
import { forVisitors } from "~/http/audience.server";

/** Any site may frame this page, so it shows what a stranger would see, whoever is signed in. */
export const loader = forVisitors(({ viewer, param }) => {
  const { details, ...project } = viewProject({ ...viewer, ...ANONYMOUS }, param("id"));
  const designer = designerOf(viewer, project.author.id);
  return { project, designer, course: details?.course ?? null, tour: details ? tourOf(details, designer) : undefined };
});

export const meta: MetaFunction<typeof loader> = ({ data }) => [
  { title: data?.project.title ?? "Project Not Found" },
  { name: "robots", content: "noindex" },
];

export default function Embed() {
  const { project, course, designer, tour } = useLoaderData<typeof loader>();
  const cover = <ProjectCover project={project} isAlone />;
  const toProject = { href: projectPath(project), target: "_blank", rel: "noopener" };
  return (
    <main className="embed" {...lookOf(designer)}>
      {course ? (
        <Player course={course} cover={cover} tour={tour} isEmbed />
      ) : (
        <div className="player">
          <div className="player-screen">
            {cover}
            <a className="play" {...toProject}>
              {project.isProtected ? (
                <Lock aria-hidden className="outline" />
              ) : (
                <ExternalLink aria-hidden className="outline" />
              )}
              {project.isProtected ? "Enter the password in a new tab" : "View the project in a new tab"}
            </a>
          </div>
        </div>
      )}
      <h1>
        <a {...toProject}>{`${project.title}, by ${project.author.name}`}</a>
      </h1>
    </main>
  );
}

export function ErrorBoundary() {
  return (
    <main className="empty">
      <h1>Project Not Found</h1>
      <p>It may have been removed, or made private.</p>
    </main>
  );
}
