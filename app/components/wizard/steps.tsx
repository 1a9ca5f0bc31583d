import { Link } from "@remix-run/react";
import { Upload } from "lucide-react";
import type { ComponentType } from "react";
import { canonicalLabel } from "~/domain/labels/labels";
import type { Step } from "~/domain/wizard/steps";
import { WIZARD_TOOLS } from "~/domain/wizard/steps";
import { ChipGroup } from "~/ui/choices";
import { TextArea, TextField } from "~/ui/fields";
import { UploadField } from "~/ui/upload-field";
import { ImpactField, NameFields, ProcessField } from "../account/profile-form";
import { CourseFields } from "../courses/course-fields";
import { Review } from "./review";
import { StepForm, useWizard } from "./step-form";

export const STEP_SCREENS: Record<Step, ComponentType> = {
  about: AboutStep,
  "work-sample": WorkSampleStep,
  tools: ToolsStep,
  process: ProcessStep,
  impact: ImpactStep,
  resume: ResumeStep,
};

function AboutStep() {
  return (
    <StepForm
      step="about"
      heading="Tell us about you"
      lead="This opens your portfolio. Every answer can be changed later."
      shortcut={
        <div className="wizard-shortcut">
          <p>
            <strong>Have a course ready?</strong> See it play first.
          </p>
          <Link to="/account/projects#add" className="button">
            <Upload aria-hidden /> Skip and drop a zip
          </Link>
        </div>
      }
    >
      <NameFields />
    </StepForm>
  );
}

function WorkSampleStep() {
  const { rules } = useWizard();
  return (
    <StepForm
      step="work-sample"
      heading="Add a work sample"
      lead="It becomes your first project. It needs a title and a file; leave both empty to skip it. A PDF, a video or slides can go in a project later, as an artefact."
    >
      <CourseFields rule={rules.course} titleField="title" isKept />

      <TextField name="title" label="Title" />
      <TextArea name="description" label="Description" hint="Optional. A sentence or two." />
    </StepForm>
  );
}

function ToolsStep() {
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

function ProcessStep() {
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

function ImpactStep() {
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

function ResumeStep() {
  const { rules } = useWizard();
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

      <Review />
    </StepForm>
  );
}
