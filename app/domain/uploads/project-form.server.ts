import type { z } from "zod";
import { Refusal } from "~/platform/refusal";
import type { NoticeData } from "~/ui/notice";
import type { MemberViewer } from "../accounts/viewer";
import { parseOrRefuseAsync } from "../fields";
import type { UploadRule } from "../files/upload";
import { textsByField } from "../projects/artefacts/in-text.server";
import { artefactsPath, lacksAltText } from "../projects/artefacts/views";
import { createProject, updateProject, withProjectToEdit } from "../projects/editing.server";
import type { ProjectChanges } from "../projects/forms.server";
import { projectFormFor, savedProject } from "../projects/long-forms.server";
import type { Project } from "../projects/records.server";
import type { Section } from "../projects/sections";
import { type ProjectWithText, withText } from "../projects/text.server";
import { editProjectPath, projectPath } from "../projects/views";
import { managedArtefacts } from "../projects/views.server";
import { mergeEdits, revisionAfterSave } from "../revisions.server";
import { MAX_HTML_LENGTH } from "../writing/field.server";
import { countGaps, figureIdsIn } from "../writing/figures";
import type { FormWithUploads } from "./kinds.server";
import { UPLOAD_KINDS } from "./kinds.server";
import { readWriteUp } from "./word.server";

const NOUNS: Record<string, string> = {
  course_zip: "course",
  project_image: "image",
  work_file: "file",
  word_file: "Word file",
};

const { course, image, artefact, writeUp } = UPLOAD_KINDS;

export const PROJECT_UPLOADS = { course_zip: course, project_image: image, work_file: artefact, word_file: writeUp };

export function projectFormRules(): Record<"course" | "image" | "artefact" | "word", UploadRule> {
  return { course: course.rule(), image: image.rule(), artefact: artefact.rule(), word: writeUp.rule() };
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

/**
 * Without a base it creates a project. It is saved even if one of its files was refused, and the notice says why.
 * `section` is where the form was sent from.
 */
export async function saveProjectForm(
  viewer: MemberViewer,
  base: ProjectWithText | undefined,
  { typed, failed, section }: { typed: ProjectChanges; failed: Record<string, Refusal>; section: Section },
): Promise<{ path: string; notice: NoticeData }> {
  const stays = typed.next_page === "editor";
  const changes: ProjectChanges = {
    ...(await withWriteUp(viewer, typed)),
    ...(stays && !base && { visibility: "draft" }),
    // What was to be replaced stays when its replacement fails.
    ...(failed.course_zip && { remove_course: false }),
    ...(failed.project_image && { remove_image: false }),
  };
  const project = await (base ? updateProject(viewer, base, changes) : createProject(viewer, changes));
  const path = stays
    ? editProjectPath(project, section)
    : (changes.next_page === "artefacts" ? artefactsPath : projectPath)(project);

  const outcome = base ? "Project updated" : stays ? "Project created as a draft" : "Project created";
  const failures = Object.entries(failed).map(([field, { message }]) =>
    Reflect.get(changes, `${field}_held`)
      ? `the last ${NOUNS[field]} upload failed, so the one before it is used. ${message}`
      : `the ${NOUNS[field]} upload failed. ${message}`,
  );
  return failures.length === 0
    ? { path, notice: { tone: "success", text: `${outcome}.${reminders(viewer, project)}`, brief: stays } }
    : { path, notice: { tone: "error", text: `${outcome}, but ${failures.join(" Also, ")}` } };
}

/** Saves a form that stays as it is, and returns its new revision. */
export function saveInPlace(viewer: MemberViewer, id: string, typed: Record<string, unknown>): Promise<string> {
  return withProjectToEdit(viewer, id, async (base) => {
    const { fields, conflicts } = mergeEdits(typed, savedProject(base));
    if (Object.keys(conflicts).length > 0) throw new Refusal("This was also changed elsewhere.", { status: 409 });
    const changes = await parseOrRefuseAsync(projectFormFor(viewer, base), fields);
    const project = withText(await updateProject(viewer, base, changes));
    // A figure that was saved as a gap may get its file later, so its text must go on counting as edited.
    const withGaps = Object.entries(textsByField(project)).filter(
      ([name, html]) => figureIdsIn(html).length < figureIdsIn(Reflect.get(changes, name)).length,
    );
    return revisionAfterSave({ ...typed, ...Object.fromEntries(withGaps) }, savedProject(project));
  });
}

/** Without scripts, a Word file comes with the form, and follows what was written. */
async function withWriteUp(viewer: MemberViewer, typed: ProjectChanges): Promise<ProjectChanges> {
  if (!typed.word_file_held) return typed;
  const { html, edits } = await readWriteUp(viewer, typed.word_file_held);
  if (typed.content.length + html.length > MAX_HTML_LENGTH)
    throw new Refusal("With the Word file, the content would be too long. Shorten one of them.", {
      field: "word_file",
    });
  return { ...typed, content: typed.content + html, figure_edits: { ...typed.figure_edits, ...edits } };
}

function reminders(viewer: MemberViewer, project: Project): string {
  const undescribed = managedArtefacts(viewer, project.id).filter(lacksAltText).length;
  const gaps = countGaps(Object.values(textsByField(withText(project))).join(""));
  return [
    undescribed > 0 &&
      (undescribed === 1 ? " A picture still needs alt text." : ` ${undescribed} pictures still need alt text.`),
    gaps > 0 && (gaps === 1 ? " The text has a gap to fill." : ` The text has ${gaps} gaps to fill.`),
  ]
    .filter(Boolean)
    .join("");
}
