import { z } from "zod";
import { runInWorker, WorkerLimitRefusal } from "~/platform/workers.server";
import type { MemberViewer } from "../accounts/viewer";
import { currentPackage } from "../courses/packages.server";
import { findFileInSlot } from "../files/records.server";
import type { SavedForm } from "../revisions.server";
import { withMarkerNames } from "../writing/figure-markers";
import { toPlainTexts } from "../writing/plain-text.server";
import { textsByField } from "./artefacts/in-text.server";
import type { Artefact } from "./artefacts/views";
import type { ParsedProjectForm, ProjectChanges } from "./forms.server";
import { parsePreviewFields, parseProjectForm, savedFields } from "./forms.server";
import { METRIC_NAMES } from "./impact";
import { RICH_TEXTS } from "./process";
import { imageSlot, type Project } from "./records.server";
import type { ProjectWithText } from "./text.server";

/** Less text than this takes a few milliseconds, which is less than starting a thread does. */
const MAX_INLINE_LENGTH = 10_000;

/** `projectForm`, for a request. Sanitising takes time, so a long one is checked in a worker. */
export function projectFormFor(viewer: MemberViewer, project?: Project): z.ZodType<ProjectChanges> {
  const current = project && {
    passwordHash: project.passwordHash,
    imageUrl: project.imageUrl,
    wasProtected: project.wasProtected,
  };
  return z.unknown().transform(async (input, context) => {
    const parsed = await (JSON.stringify(input).length <= MAX_INLINE_LENGTH
      ? parseProjectForm({ input, current })
      : runInWorker("parseProjectForm", { input, current }, { memberId: viewer.member.id, subject: "The text" }).catch(
          asIssues,
        ));
    if ("data" in parsed) return parsed.data;
    for (const { path, message } of parsed.issues) context.addIssue({ code: "custom", path, message });
    return z.NEVER;
  });
}

export async function previewFields(viewer: MemberViewer, input: Record<string, unknown>): Promise<ProjectChanges> {
  return JSON.stringify(input).length <= MAX_INLINE_LENGTH
    ? parsePreviewFields(input)
    : runInWorker("parsePreviewFields", input, { memberId: viewer.member.id, subject: "The text" });
}

/** The text of each rich-text field, for the `<name>_text` textarea that stands in for the editor without scripts. */
export async function textareaValues(
  viewer: MemberViewer,
  project: ProjectWithText,
  artefacts: Artefact[],
): Promise<Record<string, string>> {
  const html = textsByField(project);
  const texts = await (Object.values(html).join("").length <= MAX_INLINE_LENGTH
    ? toPlainTexts(html)
    : runInWorker("toPlainTexts", html, { memberId: viewer.member.id, subject: "The text" }));
  const names = new Map(artefacts.map(({ id, title, name }) => [id, title || name]));
  return Object.fromEntries(
    Object.entries(texts).map(([name, text]) => [`${name}_text`, withMarkerNames(text, (id) => names.get(id))]),
  );
}

export function savedProject(project: ProjectWithText): SavedForm {
  const course = currentPackage(project.id);
  const image = findFileInSlot(imageSlot(project))?.id;
  const blanks = Object.fromEntries([...RICH_TEXTS, ...METRIC_NAMES].map((name) => [name, ""]));
  return {
    id: project.id,
    values: { ...blanks, ...savedFields(project), launch_page: course?.outline.parts[0].path ?? "" },
    companions: {
      ...Object.fromEntries(RICH_TEXTS.map((name) => [name, `${name}_text`])),
      is_password_protected: "password",
    },
    files: { course_zip_held: course?.id, remove_course: course?.id, project_image_held: image, remove_image: image },
  };
}

function asIssues(error: unknown): ParsedProjectForm {
  if (error instanceof WorkerLimitRefusal) return { issues: [{ path: [], message: error.message }] };
  throw error;
}
