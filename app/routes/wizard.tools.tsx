import { StepForm, useWizard } from "~/components/wizard/step-form";
import { canonicalLabel } from "~/domain/labels/labels";
import { WIZARD_TOOLS } from "~/domain/wizard/steps";
import { forMembers } from "~/http/audience.server";
import { submitStep } from "~/http/wizard-step.server";
import { ChipGroup } from "~/ui/choices";
import { TextField } from "~/ui/fields";

export const action = forMembers((context) => submitStep(context, "tools"));

export default function ToolsStep() {
  const offered = WIZARD_TOOLS.map((label) => ({ label, value: canonicalLabel("tool", label) }));
  const others = useWizard().answers.tools.filter((tool) => !offered.some(({ value }) => value === tool));
  const common = [...offered, ...others.map((tool) => ({ label: tool, value: tool }))];
  return (
    <StepForm
      step="tools"
      heading="Which tools do you use?"
      lead="People search by tool, so name the ones that you would use tomorrow."
    >
      <ChipGroup name="tools" label="Common tools" options={common} />
      <TextField name="other_tools" label="Other tools" hint="Separate several with commas." />
    </StepForm>
  );
}
