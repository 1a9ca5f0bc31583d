import { data, type HeadersFunction, type MetaFunction, redirect } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { Pencil } from "lucide-react";
import { Player } from "~/components/courses/player";
import { Cover } from "~/components/projects/cover";
import { PasswordGate } from "~/components/projects/password-gate";
import { Page } from "~/components/site/page";
import { titled } from "~/components/site/use-site";
import { unlockForm } from "~/domain/projects/forms";
import { editProjectPath, projectPath } from "~/domain/projects/views";
import { viewProject } from "~/domain/projects/views.server";
import { forAnyone } from "~/http/audience.server";
import { submitForm } from "~/http/forms.server";
import { ISOLATED } from "~/http/headers.server";
import { passGate } from "~/http/password-gate.server";
import { CopyButton } from "~/ui/copy-button";

export const loader = forAnyone(({ viewer, param }) => {
  const project = viewProject(viewer, param("id"));
  const link = viewer.origins.app + projectPath(project);
  return data({ project, link }, { headers: project.details?.course?.needsIsolation ? ISOLATED : {} });
});

export const headers: HeadersFunction = ({ loaderHeaders }) => loaderHeaders;

export const action = forAnyone((visit) =>
  submitForm(visit.request, unlockForm, async ({ password }) => {
    const cookie = await passGate(visit, visit.param("id"), password);
    return redirect(visit.url.pathname + visit.url.search, { status: 303, headers: { "Set-Cookie": cookie } });
  }),
);

export const meta: MetaFunction<typeof loader> = ({ data }) => titled(data?.project.title ?? "Project Not Found");

export default function Project() {
  const { project, link } = useLoaderData<typeof loader>();
  const { details } = project;
  const cover = (
    <Cover
      seed={project.id}
      title={project.title}
      picture={project.cover}
      sizes="(min-width: 72rem) 70rem, 100vw"
      eager
    />
  );
  return (
    <Page>
      <header className="project-header">
        <p className="eyebrow">{project.author.name}</p>
        <h1 dir="auto">{project.title}</h1>
        <p className="lead">{details?.description ?? project.summary}</p>
        {project.isOwn && (
          <div className="actions">
            <Link to={editProjectPath(project)} className="button">
              <Pencil aria-hidden /> Edit
            </Link>
            <CopyButton text={link} label="Copy link" />
          </div>
        )}
      </header>
      {!details && <PasswordGate author={project.author.name} />}
      {details?.course && <Player key={details.course.id} course={details.course} cover={cover} />}
      {details && !details.course && project.isOwn && (
        <div className="empty">
          <p>This project has no course yet.</p>
          <Link to={editProjectPath(project)} className="button primary">
            Add a course
          </Link>
        </div>
      )}
    </Page>
  );
}
