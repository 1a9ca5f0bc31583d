import type { z } from "zod";
import { Refusal } from "~/platform/refusal";
import type { NoticeData } from "~/ui/notice";
import type { MemberViewer } from "../accounts/viewer";
import { parseOrRefuse } from "../fields";
import { mergeEdits, revisionAfterSave, type SavedForm } from "../revisions.server";
import type { FormWithUploads, UploadKind } from "../uploads/kinds.server";
import { UPLOAD_KINDS } from "../uploads/kinds.server";
import { draftOf, finishWizard, saveAnswers } from "./drafts.server";
import type { StepSubmission } from "./forms";
import { STEP_FIELDS, stepForm } from "./forms";
import type { Step } from "./steps";
import { adjacentStep, STEP_NAMES, stepPath } from "./steps";

const UPLOADS: Partial<Record<Step, Record<string, UploadKind>>> = {
  "work-sample": { course_zip: UPLOAD_KINDS.course },
  resume: { resume: UPLOAD_KINDS.wizardResume },
};

export function stepNamed(name: string): Step {
  const step = STEP_NAMES.find((one) => one === name.toLowerCase());
  if (!step) throw new Refusal("Page Not Found", { status: 404 });
  return step;
}

export function stepFormWithUploads(viewer: MemberViewer, step: Step): FormWithUploads<z.ZodType<StepSubmission>> {
  const saved = (): SavedForm => savedAnswers(viewer, step);
  return { schema: stepForm(step), uploads: UPLOADS[step] ?? {}, savesDespiteFailedUploads: true, saved };
}

/** The typed answers of one step, or of all. */
export function savedAnswers(viewer: MemberViewer, step?: Step): SavedForm {
  const isWanted = (name: string): boolean => !name.endsWith("_held") && (!step || name in STEP_FIELDS[step]);
  const values = Object.fromEntries(Object.entries(draftOf(viewer).answers).filter(([name]) => isWanted(name)));
  return { id: viewer.member.id, values, companions: { tools: "other_tools" } };
}

/** Saves a step that stays open, and returns its new revision. */
export function autosaveStep(viewer: MemberViewer, step: Step, typed: Record<string, unknown>): string {
  const { fields, conflicts } = mergeEdits(typed, savedAnswers(viewer, step));
  if (Object.keys(conflicts).length > 0)
    throw new Refusal("This answer was also changed in another tab. Press Next to choose between them.", {
      status: 409,
    });
  const { answers } = partsOf(parseOrRefuse(stepForm(step), { ...fields, go: "stay" }));
  saveAnswers(viewer, answers, undefined, step);
  return revisionAfterSave(typed, savedAnswers(viewer, step));
}

/** Saves a step's answers, and returns where its button leads. An autosave leads nowhere. */
export async function submitStep(
  viewer: MemberViewer,
  step: Step,
  submission: StepSubmission,
  failed: Record<string, Refusal> = {},
): Promise<{ path: string; notice?: string | NoticeData } | null> {
  const { go, removal, answers } = partsOf(submission);
  // A refused file holds up only the way forward.
  const [field, refusal] = Object.entries(failed)[0] ?? [];
  if (refusal && go === "next") throw new Refusal(refusal.message, { field });

  const next = go === "next" || go === "back" ? adjacentStep(step, go === "next" ? 1 : -1) : step;
  const isRepeat = step === "resume" && !draftOf(viewer).isStarted && !answers.resume_held;
  if (!isRepeat) saveAnswers(viewer, answers, go === "stay" || refusal ? undefined : removal, next);
  if (go === "stay") return null;
  if (refusal) {
    const text = `Your answers are saved, but the file was refused. ${refusal.message}`;
    return { path: go === "later" ? "/account" : stepPath(next), notice: { tone: "error", text } };
  }
  if (go === "later") return { path: "/account", notice: "Your answers are saved." };
  if (step !== "resume" || go === "back") return { path: stepPath(next) };

  const { skippedFor } = await finishWizard(viewer);
  const skipped = skippedFor
    ? ` The work sample was skipped because it lacked ${skippedFor}. You can add it as a project.`
    : "";
  const text = `Your portfolio has been created.${skipped}`;
  return { path: "/account", notice: { tone: "success", text, occasion: "wizard-finished" } };
}

function partsOf({ go, remove_upload, course_zip_remove, resume_remove, ...answers }: StepSubmission) {
  return { go, answers, removal: course_zip_remove || resume_remove || remove_upload };
}
