import type { MetaFunction } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { Trash2 } from "lucide-react";
import { ProjectForm } from "~/components/projects/project-form";
import { Page } from "~/components/site/page";
import { pageTitle } from "~/components/site/use-site";
import { managedProject } from "~/domain/projects/access.server";
import { deleteProjectPath, projectPath } from "~/domain/projects/views";
import { projectToEdit } from "~/domain/projects/views.server";
import { projectFormRules, projectFormWithUploads, saveProjectForm } from "~/domain/uploads/project-form.server";
import { forMembers, forMembersWriting } from "~/http/audience.server";
import { submitWithUploads } from "~/http/forms.server";
import { redirectWithNotice } from "~/http/notices.server";

export const meta: MetaFunction = ({ matches }) => pageTitle(matches, "Edit Project");

export const loader = forMembers(async ({ viewer, param }) => ({
  project: await projectToEdit(viewer, param("id")),
  rules: projectFormRules(),
}));

export const action = forMembersWriting((context) => {
  const project = managedProject(context.viewer, context.param("id"));
  return submitWithUploads(context, projectFormWithUploads(context.viewer, project), async (changes, failed) => {
    const { path, notice } = await saveProjectForm(context.viewer, project.id, changes, failed);
    return redirectWithNotice(context.request, path, notice);
  });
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
