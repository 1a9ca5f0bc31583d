import type { z } from "zod";
import type { Refusal } from "~/platform/refusal";
import type { NoticeData } from "~/ui/notice";
import type { MemberViewer } from "../accounts/viewer";
import type { UploadRule } from "../files/upload";
import { artefactsPath } from "../projects/artefacts/views";
import { createProject, updateProject } from "../projects/editing.server";
import type { ProjectChanges } from "../projects/forms.server";
import { projectFormFor, savedProject } from "../projects/long-forms.server";
import type { ProjectWithText } from "../projects/text.server";
import { projectPath } from "../projects/views";
import type { FormWithUploads } from "./kinds.server";
import { UPLOAD_KINDS } from "./kinds.server";

const NOUNS: Record<string, string> = { course_zip: "course", project_image: "image" };

export const PROJECT_UPLOADS = { course_zip: UPLOAD_KINDS.course, project_image: UPLOAD_KINDS.image };

export function projectFormRules(): { course: UploadRule; image: UploadRule } {
  return { course: UPLOAD_KINDS.course.rule(), image: UPLOAD_KINDS.image.rule() };
}

export function projectFormWithUploads(
  viewer: MemberViewer,
  current?: ProjectWithText,
): FormWithUploads<z.ZodType<ProjectChanges>> {
  return {
    schema: projectFormFor(viewer, current),
    uploads: PROJECT_UPLOADS,
    saved: current && (() => savedProject(current)),
    savesDespiteFailedUploads: true,
  };
}

/** Without a base it creates a project. It is saved even if one of its files was refused, and the notice says why. */
export async function saveProjectForm(
  viewer: MemberViewer,
  base: ProjectWithText | undefined,
  typed: ProjectChanges,
  failed: Record<string, Refusal>,
): Promise<{ path: string; notice: NoticeData }> {
  // What was to be replaced stays when its replacement fails.
  const changes = {
    ...typed,
    ...(failed.course_zip && { remove_course: false }),
    ...(failed.project_image && { remove_image: false }),
  };
  const project = await (base ? updateProject(viewer, base, changes) : createProject(viewer, changes));
  const path = (changes.next_page === "artefacts" ? artefactsPath : projectPath)(project);

  const outcome = base ? "Project updated" : "Project created";
  const failures = Object.entries(failed).map(([field, { message }]) =>
    Reflect.get(changes, `${field}_held`)
      ? `the last ${NOUNS[field]} upload failed, so the one before it is used. ${message}`
      : `the ${NOUNS[field]} upload failed. ${message}`,
  );
  return failures.length === 0
    ? { path, notice: { tone: "success", text: `${outcome}.` } }
    : { path, notice: { tone: "error", text: `${outcome}, but ${failures.join(" Also, ")}` } };
}
