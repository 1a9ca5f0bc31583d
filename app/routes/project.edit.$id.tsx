import type { MetaFunction } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { Trash2 } from "lucide-react";
import { ProjectForm } from "~/components/projects/project-form";
import { Page } from "~/components/site/page";
import { titled } from "~/components/site/use-site";
import { managedProject } from "~/domain/projects/access.server";
import { reviseProject } from "~/domain/projects/editing.server";
import { deleteProjectPath, projectPath } from "~/domain/projects/views";
import { projectToEdit } from "~/domain/projects/views.server";
import { forMembers, forMembersWriting } from "~/http/audience.server";
import { projectFormRules, submitProjectForm } from "~/http/project-form.server";

export const meta: MetaFunction = ({ matches }) => titled(matches, "Edit Project");

export const loader = forMembers(async ({ viewer, param }) => ({
  project: await projectToEdit(viewer, param("id")),
  rules: projectFormRules(),
}));

export const action = forMembersWriting((visit) => {
  const project = managedProject(visit.viewer, visit.param("id"));
  return submitProjectForm(visit, project, (changes) => reviseProject(visit.viewer, project.id, changes));
});

export default function EditProject() {
  const { project, rules } = useLoaderData<typeof loader>();
  return (
    <Page>
      <div className="heading-row">
        <h1>Edit Project</h1>
        <Link to={deleteProjectPath(project)} className="button quiet danger">
          <Trash2 aria-hidden /> Delete
        </Link>
      </div>
      <ProjectForm
        key={project.id}
        values={project.fields}
        course={project.course}
        image={project.image}
        rules={rules}
        submitLabel="Save Changes"
        cancelTo={projectPath(project)}
      />
    </Page>
  );
}
