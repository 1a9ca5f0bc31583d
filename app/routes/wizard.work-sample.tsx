import { CourseFields } from "~/components/courses/course-fields";
import { StepForm, useWizard } from "~/components/wizard/step-form";
import { forMembers } from "~/http/audience.server";
import { submitStep } from "~/http/wizard-step.server";
import { Checkbox, TextArea, TextField } from "~/ui/fields";

export const action = forMembers((context) => submitStep(context, "work-sample"));

export default function WorkSampleStep() {
  const { rules, held } = useWizard();
  return (
    <StepForm
      step="work-sample"
      heading="Add a work sample"
      lead="It becomes your first project. It needs a title and a file; leave both empty to skip it."
    >
      <CourseFields rule={rules.course} titleField="title" isKept />
      {held.course_zip && <Checkbox name="remove_upload" label="Remove this file" />}
      <TextField name="title" label="Title" />
      <TextArea name="description" label="Description" hint="Optional. A sentence or two." />
    </StepForm>
  );
}
