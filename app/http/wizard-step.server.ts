import { redirect } from "@remix-run/node";
import type { MemberViewer } from "~/domain/accounts/viewer";
import { draftOf, finishWizard, saveAnswers } from "~/domain/wizard/drafts.server";
import { stepForm } from "~/domain/wizard/forms";
import { adjacentStep, type Step, stepPath } from "~/domain/wizard/steps";
import { Refusal } from "~/platform/refusal";
import type { RequestContext } from "./audience.server";
import { submitWithUploads } from "./forms.server";
import { redirectWithNotice } from "./notices.server";
import type { UploadFields } from "./uploads.server";

const UPLOADS: Partial<Record<Step, UploadFields>> = {
  "work-sample": { course_zip: "course" },
  resume: { resume: "wizardResume" },
};

export function submitStep(context: RequestContext<MemberViewer>, step: Step) {
  const { request, viewer } = context;
  const form = { schema: stepForm(step), uploads: UPLOADS[step] ?? {}, savesDespiteFailedUploads: true };
  return submitWithUploads(context, form, async ({ go, remove_upload: remove, ...answers }, failed) => {
    // A refused file holds up only the way forward.
    const [field, refusal] = (go === "next" && Object.entries(failed)[0]) || [];
    if (refusal) throw new Refusal(refusal.message, { field });

    const next = go === "next" || go === "back" ? adjacentStep(step, go === "next" ? 1 : -1) : step;
    const isRepeat = step === "resume" && !draftOf(viewer).isStarted && !answers.resume_held;
    if (!isRepeat) await saveAnswers(viewer, answers, remove && go !== "stay", next);
    if (go === "stay") return null;
    if (go === "later") return redirectWithNotice(request, "/account", "Your answers are saved.");
    if (step !== "resume" || go === "back") return redirect(stepPath(next), 303);

    const { skippedFor } = await finishWizard(viewer);
    const skipped = skippedFor
      ? ` The work sample was skipped because it lacked ${skippedFor}. You can add it as a project.`
      : "";
    return redirectWithNotice(request, "/account", `Your portfolio has been created.${skipped}`);
  });
}
