import type { MetaFunction } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { Trash2 } from "lucide-react";
import { ProjectForm } from "~/components/editor/project-form";
import { Page } from "~/components/site/page";
import { pageTitle } from "~/components/site/use-site";
import { managedProject } from "~/domain/projects/access.server";
import { withProjectToEdit } from "~/domain/projects/editing.server";
import { sectionIn } from "~/domain/projects/sections";
import { deleteProjectPath } from "~/domain/projects/views";
import { projectToEdit } from "~/domain/projects/views.server";
import {
  PROJECT_UPLOADS,
  projectFormRules,
  projectFormWithUploads,
  saveProjectForm,
} from "~/domain/uploads/project-form.server";
import { forMembers } from "~/http/audience.server";
import { submitBody } from "~/http/forms.server";
import { redirectWithNotice } from "~/http/notices.server";
import { readWithUploads } from "~/http/uploads.server";

export const meta: MetaFunction = ({ matches }) => pageTitle(matches, "Edit Project");

export const loader = forMembers(async ({ viewer, param }) => ({
  project: await projectToEdit(viewer, param("id")),
  rules: projectFormRules(),
}));

export const action = forMembers(async (context) => {
  const { request, viewer } = context;
  const { id } = managedProject(viewer, context.param("id"));
  const body = await readWithUploads(context, PROJECT_UPLOADS);
  return withProjectToEdit(viewer, id, (base) =>
    submitBody(body, projectFormWithUploads(viewer, base), async (typed, failed) => {
      const section = sectionIn(context.url.searchParams);
      const { path, notice } = await saveProjectForm(viewer, base, { typed, failed, section });
      return redirectWithNotice(request, path, notice);
    }),
  );
});

export { clientAction } from "~/components/site/client-action";

export default function EditProject() {
  const { project, rules } = useLoaderData<typeof loader>();
  return (
    <Page width="full">
      <div className="heading-row">
        <h1>Edit Project</h1>
        <Link to={deleteProjectPath(project)} className="button quiet danger">
          <Trash2 aria-hidden /> Delete
        </Link>
      </div>
      <ProjectForm key={project.id} values={project.fields} saved={project} rules={rules} />
    </Page>
  );
}
