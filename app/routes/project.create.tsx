import type { MetaFunction } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { ProjectForm } from "~/components/projects/project-form";
import { Page } from "~/components/site/page";
import { titled } from "~/components/site/use-site";
import { UPLOAD_KINDS } from "~/domain/files/kinds.server";
import { createProject } from "~/domain/projects/editing.server";
import { forMembers } from "~/http/audience.server";
import { submitProjectForm } from "~/http/project-form.server";

export const meta: MetaFunction = () => titled("Create Project");

export const loader = forMembers(() => ({ courseRule: UPLOAD_KINDS.course.rule() }));

export const action = forMembers((visit) =>
  submitProjectForm(visit, { hasPassword: false, outcome: "created" }, (changes) =>
    createProject(visit.viewer, changes),
  ),
);

export default function CreateProject() {
  const { courseRule } = useLoaderData<typeof loader>();
  return (
    <Page>
      <h1>Create Project</h1>
      <ProjectForm courseRule={courseRule} submitLabel="Create Project" cancelTo="/account" />
    </Page>
  );
}
