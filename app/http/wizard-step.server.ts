import { redirect } from "@remix-run/node";
import type { MemberViewer } from "~/domain/accounts/viewer";
import { draftOf, finishWizard, saveAnswers } from "~/domain/wizard/drafts.server";
import { stepForm } from "~/domain/wizard/forms";
import { type Step, stepBeside, stepPath } from "~/domain/wizard/steps";
import type { Visit } from "./audience.server";
import { submitWithUploads } from "./forms.server";
import { redirectWithNotice } from "./notices.server";
import type { UploadFields } from "./uploads.server";

const UPLOADS: Partial<Record<Step, UploadFields>> = {
  "work-sample": { course_zip: "course" },
  resume: { resume: "wizardResume" },
};

export function submitStep(visit: Visit<MemberViewer>, step: Step) {
  const { request, viewer } = visit;
  return submitWithUploads(
    visit,
    { schema: stepForm(step), uploads: UPLOADS[step] ?? {} },
    async ({ go, remove_upload, ...answers }) => {
      const finishes = step === "resume" && go === "next";
      const isRepeat = step === "resume" && !draftOf(viewer).isStarted && !answers.resume_held;
      const next = go === "stay" ? step : stepBeside(step, go === "back" ? -1 : 1);
      if (!isRepeat) await saveAnswers(viewer, answers, remove_upload, next);
      if (go === "stay") return null;
      if (!finishes) return redirect(stepPath(next), 303);

      const { skippedFor } = await finishWizard(viewer);
      const skipped = skippedFor
        ? ` The work sample was skipped because it lacked ${skippedFor}. You can add it as a project.`
        : "";
      return redirectWithNotice(request, "/account", `Your portfolio has been created.${skipped}`);
    },
  );
}
