import { Review } from "~/components/wizard/review";
import { StepForm, useWizard } from "~/components/wizard/step-form";
import { forMembers } from "~/http/audience.server";
import { submitStep } from "~/http/wizard-step.server";
import { Checkbox } from "~/ui/fields";
import { UploadField } from "~/ui/upload-field";

export const action = forMembers((context) => submitStep(context, "resume"));

export default function ResumeStep() {
  const { rules, held } = useWizard();
  return (
    <StepForm
      step="resume"
      heading="Add your resume"
      lead="It is optional, and anyone who visits your portfolio can read it."
    >
      <UploadField
        name="resume"
        isKept
        label="Resume file"
        hint={`PDF, DOC or DOCX, up to ${rules.resume.limit}.`}
        accept=".pdf,.doc,.docx"
        sendTo="/hold/wizardResume"
        rule={rules.resume}
      />
      {held.resume && <Checkbox name="remove_upload" label="Remove this file" />}
      <Review />
    </StepForm>
  );
}
