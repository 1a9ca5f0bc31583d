import type { MetaFunction } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { Page } from "~/components/site/page";
import { pageTitle } from "~/components/site/use-site";
import { managedProject } from "~/domain/projects/access.server";
import { deleteProject } from "~/domain/projects/editing.server";
import { projectPath } from "~/domain/projects/views";
import { forMembers } from "~/http/audience.server";
import { redirectWithNotice } from "~/http/notices.server";
import { Form, Submit } from "~/ui/form";

export const meta: MetaFunction = ({ matches }) => pageTitle(matches, "Delete Project");

export const loader = forMembers(({ viewer, param }) => {
  const { id, title } = managedProject(viewer, param("id"));
  return { id, title };
});

export const action = forMembers(async ({ request, viewer, param }) => {
  deleteProject(viewer, param("id"));
  return redirectWithNotice(request, "/account/projects", "Project deleted.");
});

export { clientAction } from "~/components/site/client-action";

export default function DeleteProject() {
  const project = useLoaderData<typeof loader>();
  return (
    <Page width="text">
      <h1>Delete Project</h1>
      <p className="lead">{`Are you sure you want to delete the project "${project.title}"? This cannot be undone.`}</p>
      <Form>
        <div className="actions">
          <Submit className="button primary danger" busyLabel="Deleting...">
            Delete Project
          </Submit>
          <Link to={projectPath(project)} className="button">
            Cancel
          </Link>
        </div>
      </Form>
    </Page>
  );
}
