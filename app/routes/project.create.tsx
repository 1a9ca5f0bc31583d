import type { MetaFunction } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { ProjectForm } from "~/components/projects/project-form";
import { Page } from "~/components/site/page";
import { pageTitle } from "~/components/site/use-site";
import { createProject } from "~/domain/projects/editing.server";
import { forMembers, forMembersWriting } from "~/http/audience.server";
import { projectFormRules, submitProjectForm } from "~/http/project-form.server";

export const meta: MetaFunction = ({ matches }) => pageTitle(matches, "Create Project");

export const loader = forMembers(() => ({ rules: projectFormRules(), values: { year: new Date().getFullYear() } }));

export const action = forMembersWriting((context) =>
  submitProjectForm(context, undefined, (changes) => createProject(context.viewer, changes)),
);

export default function CreateProject() {
  const { rules, values } = useLoaderData<typeof loader>();
  return (
    <Page>
      <h1>Create Project</h1>
      <ProjectForm rules={rules} values={values} submitLabel="Create Project" cancelTo="/account/projects" />
    </Page>
  );
}
