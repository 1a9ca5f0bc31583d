import type { MetaFunction } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { ProjectForm } from "~/components/editor/project-form";
import { Page } from "~/components/site/page";
import { pageTitle } from "~/components/site/use-site";
import { sectionIn } from "~/domain/projects/sections";
import { projectFormRules, projectFormWithUploads, saveProjectForm } from "~/domain/uploads/project-form.server";
import { forMembers } from "~/http/audience.server";
import { submitWithUploads } from "~/http/forms.server";
import { redirectWithNotice } from "~/http/notices.server";

export const meta: MetaFunction = ({ matches }) => pageTitle(matches, "Create Project");

export const loader = forMembers(() => ({ rules: projectFormRules(), values: { year: new Date().getFullYear() } }));

export const action = forMembers((context) =>
  submitWithUploads(context, projectFormWithUploads(context.viewer), async (typed, failed) => {
    const section = sectionIn(context.url.searchParams);
    const { path, notice } = await saveProjectForm(context.viewer, undefined, { typed, failed, section });
    return redirectWithNotice(context.request, path, notice);
  }),
);

export { clientAction } from "~/components/site/client-action";

export default function CreateProject() {
  const { rules, values } = useLoaderData<typeof loader>();
  return (
    <Page width="full">
      <h1>Create Project</h1>
      <ProjectForm rules={rules} values={values} />
    </Page>
  );
}
