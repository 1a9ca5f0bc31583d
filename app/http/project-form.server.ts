import type { MemberViewer } from "~/domain/accounts/viewer";
import { artefactsPath } from "~/domain/projects/artefacts/views";
import { type ProjectChanges, projectForm } from "~/domain/projects/forms.server";
import type { Project } from "~/domain/projects/records.server";
import { projectPath } from "~/domain/projects/views";
import { UPLOAD_KINDS } from "~/domain/uploads/kinds.server";
import type { RequestContext } from "./audience.server";
import { submitWithUploads } from "./forms.server";
import { redirectWithNotice } from "./notices.server";
import type { UploadFields } from "./uploads.server";

const UPLOADS: UploadFields = { course_zip: "course", project_image: "image" };

/** The project is saved even if one of its files is refused, and the notice says which and why. */
export function submitProjectForm(
  context: RequestContext<MemberViewer>,
  current: Project | undefined,
  save: (changes: ProjectChanges) => Promise<{ id: string }>,
) {
  const outcome = current ? "updated" : "created";
  const form = { schema: projectForm(current), uploads: UPLOADS, savesDespiteFailedUploads: true };
  return submitWithUploads(context, form, async (changes, failed) => {
    // What was to be replaced stays when its replacement fails.
    const kept = {
      ...(failed.course_zip && { remove_course: false }),
      ...(failed.project_image && { remove_image: false }),
    };
    const path = (changes.next_page === "artefacts" ? artefactsPath : projectPath)(await save({ ...changes, ...kept }));
    const failures = Object.entries(failed).map(
      ([field, { message }]) => `the ${UPLOADS[field]} upload failed. ${message}`,
    );
    if (failures.length === 0) return redirectWithNotice(context.request, path, `Project ${outcome}.`);
    return redirectWithNotice(context.request, path, {
      tone: "error",
      text: `Project ${outcome}, but ${failures.join(" Also, ")}`,
    });
  });
}

export function projectFormRules() {
  return { course: UPLOAD_KINDS.course.rule(), image: UPLOAD_KINDS.image.rule() };
}
