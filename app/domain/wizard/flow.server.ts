import type { z } from "zod";
import { Refusal } from "~/platform/refusal";
import type { MemberViewer } from "../accounts/viewer";
import type { FormWithUploads, UploadKind } from "../uploads/kinds.server";
import { UPLOAD_KINDS } from "../uploads/kinds.server";
import { draftOf, finishWizard, saveAnswers } from "./drafts.server";
import type { StepSubmission } from "./forms";
import { stepForm } from "./forms";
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

export function stepFormWithUploads(step: Step): FormWithUploads<z.ZodType<StepSubmission>> {
  return { schema: stepForm(step), uploads: UPLOADS[step] ?? {}, savesDespiteFailedUploads: true };
}

/** Saves a step's answers, and returns where its button leads. An autosave leads nowhere. */
export async function submitStep(
  viewer: MemberViewer,
  step: Step,
  { go, remove_upload: remove, ...answers }: StepSubmission,
  failed: Record<string, Refusal> = {},
): Promise<{ path: string; notice?: string } | null> {
  // A refused file holds up only the way forward.
  const [field, refusal] = (go === "next" && Object.entries(failed)[0]) || [];
  if (refusal) throw new Refusal(refusal.message, { field });

  const next = go === "next" || go === "back" ? adjacentStep(step, go === "next" ? 1 : -1) : step;
  const isRepeat = step === "resume" && !draftOf(viewer).isStarted && !answers.resume_held;
  if (!isRepeat) saveAnswers(viewer, answers, remove && go !== "stay", next);
  if (go === "stay") return null;
  if (go === "later") return { path: "/account", notice: "Your answers are saved." };
  if (step !== "resume" || go === "back") return { path: stepPath(next) };

  const { skippedFor } = await finishWizard(viewer);
  const skipped = skippedFor
    ? ` The work sample was skipped because it lacked ${skippedFor}. You can add it as a project.`
    : "";
  return { path: "/account", notice: `Your portfolio has been created.${skipped}` };
}
