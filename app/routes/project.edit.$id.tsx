import type { MetaFunction } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { Trash2 } from "lucide-react";
import { ProjectForm } from "~/components/projects/project-form";
import { Page } from "~/components/site/page";
import { titled } from "~/components/site/use-site";
import { UPLOAD_KINDS } from "~/domain/files/kinds.server";
import { managedProject } from "~/domain/projects/access.server";
import { reviseProject } from "~/domain/projects/editing.server";
import { projectPath } from "~/domain/projects/views";
import { projectToEdit } from "~/domain/projects/views.server";
import { forMembers } from "~/http/audience.server";
import { submitProjectForm } from "~/http/project-form.server";

export const meta: MetaFunction = () => titled("Edit Project");

export const loader = forMembers(async ({ viewer, param }) => ({
  project: await projectToEdit(viewer, param("id")),
  courseRule: UPLOAD_KINDS.course.rule(),
}));

export const action = forMembers((visit) => {
  const { id, passwordHash } = managedProject(visit.viewer, visit.param("id"));
  const form = { hasPassword: passwordHash !== null, outcome: "updated" } as const;
  return submitProjectForm(visit, form, (changes) => reviseProject(visit.viewer, id, changes));
});

export default function EditProject() {
  const { project, courseRule } = useLoaderData<typeof loader>();
  return (
    <Page>
      <div className="heading-row">
        <h1>Edit Project</h1>
        <Link to={`/project/delete/${project.id}`} className="button quiet danger">
          <Trash2 aria-hidden /> Delete
        </Link>
      </div>
      <ProjectForm
        key={project.id}
        values={project.fields}
        course={project.course}
        courseRule={courseRule}
        submitLabel="Save Changes"
        cancelTo={projectPath(project)}
      />
    </Page>
  );
}
