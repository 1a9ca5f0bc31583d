import type { MemberViewer } from "~/domain/accounts/viewer";
import { type ProjectChanges, projectForm } from "~/domain/projects/forms";
import { projectPath } from "~/domain/projects/views";
import type { Visit } from "./audience.server";
import { submitWithUploads } from "./forms.server";
import { redirectWithNotice } from "./notices.server";

const UPLOAD_NAMES: Record<string, string> = { course_zip: "course" };

/** The project is saved even if one of its files is refused, and the notice says which and why. */
export function submitProjectForm(
  visit: Visit<MemberViewer>,
  { hasPassword, outcome }: { hasPassword: boolean; outcome: "created" | "updated" },
  save: (changes: ProjectChanges) => Promise<{ id: string }>,
) {
  const form = {
    schema: projectForm({ hasPassword }),
    uploads: { course_zip: "course" } as const,
    savesDespiteFailedUploads: true,
  };
  return submitWithUploads(visit, form, async (changes, failed) => {
    const path = projectPath(await save({ ...changes, remove_course: changes.remove_course && !failed.course_zip }));
    const failures = Object.entries(failed).map(
      ([field, { message }]) => `the ${UPLOAD_NAMES[field]} upload failed. ${message}`,
    );
    if (failures.length === 0) return redirectWithNotice(visit.request, path, `Project ${outcome}.`);
    return redirectWithNotice(visit.request, path, {
      tone: "error",
      text: `Project ${outcome}, but ${failures.join(" Also, ")}`,
    });
  });
}
