import { NameFields } from "~/components/account/profile-form";
import { StepForm } from "~/components/wizard/step-form";
import { forMembers } from "~/http/audience.server";
import { submitStep } from "~/http/wizard-step.server";

export const action = forMembers((context) => submitStep(context, "about"));

export default function AboutStep() {
  return (
    <StepForm
      step="about"
      heading="Tell us about you"
      lead="This opens your portfolio. Every answer can be changed later."
    >
      <NameFields />
    </StepForm>
  );
}
