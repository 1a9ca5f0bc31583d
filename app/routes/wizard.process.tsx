import { ProcessField } from "~/components/account/profile-form";
import { StepForm } from "~/components/wizard/step-form";
import { forMembers } from "~/http/audience.server";
import { submitStep } from "~/http/wizard-step.server";

export const action = forMembers((context) => submitStep(context, "process"));

export default function ProcessStep() {
  return (
    <StepForm
      step="process"
      heading="How do you work?"
      lead="Hiring managers read this to see how you think. It goes on your profile and your first project."
    >
      <ProcessField />
    </StepForm>
  );
}
