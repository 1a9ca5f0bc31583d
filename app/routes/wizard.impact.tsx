import { ImpactField } from "~/components/account/profile-form";
import { StepForm } from "~/components/wizard/step-form";
import { forMembers } from "~/http/audience.server";
import { submitStep } from "~/http/wizard-step.server";

export const action = forMembers((context) => submitStep(context, "impact"));

export default function ImpactStep() {
  return (
    <StepForm
      step="impact"
      heading="What has your work changed?"
      lead="One honest result says more than a list of duties. It goes on your profile and your first project."
    >
      <ImpactField />
    </StepForm>
  );
}
