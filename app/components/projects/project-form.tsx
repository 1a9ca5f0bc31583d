import { Link } from "@remix-run/react";
import type { CourseSettings } from "~/domain/courses/views";
import type { Picture } from "~/domain/files/picture";
import type { UploadRule } from "~/domain/files/upload";
import { PROJECT_KINDS } from "~/domain/projects/process";
import { Radios } from "~/ui/choices";
import { Checkbox, FormSection, PasswordField, Select, TextArea, TextField } from "~/ui/fields";
import { Form, Submit } from "~/ui/form";
import { useFormState } from "~/ui/form-state";
import { Notice } from "~/ui/notice";
import { RichTextField } from "~/ui/rich-text/field";
import { UploadField } from "~/ui/upload-field";
import { CourseFields } from "../courses/course-fields";
import { LabelPicker } from "../label-picker";
import { useSite } from "../site/use-site";
import { ImpactFields } from "./impact-fields";
import { TemplateFields } from "./template-fields";

interface ProjectFormProps {
  values: Record<string, unknown>;
  course?: CourseSettings | null;
  image?: Picture | null;
  rules: { course: UploadRule; image: UploadRule };
  submitLabel: string;
  cancelTo: string;
}

export function ProjectForm({ values, course, image, rules, submitLabel, cancelTo }: ProjectFormProps) {
  return (
    <Form hasFiles values={values} savedAt={cancelTo} writer={useSite().member?.username}>
      <FormSection
        title="Course"
        hint="Visitors play it in their browser, with no sign-in. For a job aid or a guide, skip this and add it as an artefact."
      >
        <CourseFields course={course} rule={rules.course} titleField="title" />
      </FormSection>
      <FormSection title="The basics" hint="Only the title is required.">
        <TextField name="title" label="Title" required />
        <TextArea
          name="description"
          label="Description"
          hint="A sentence or two. Its first 100 characters appear on the project's card."
          rows={3}
        />
        <div className="field-pair">
          <TextField name="role" label="Your role" hint="What you yourself did." />
          <TextField name="audience" label="Audience" hint="Who it was for, and how many." />
        </div>
        <Select name="kind" label="Kind of work" options={KINDS} />
        <div className="field-pair">
          <TextField name="client" label="Client" />
          <TextField name="year" label="Year" inputMode="numeric" />
        </div>
        <TextField name="url" label="Project URL" type="url" hint="Somewhere else to see this work." />
        <LabelPicker kind="tag" name="tags" label="Tags" hint="Skills and methods." />
        <LabelPicker kind="tool" name="tools" label="Tools" hint="What you built it with." />
      </FormSection>
      <FormSection
        title="Cover"
        hint="A file or a URL, not both. Without either, the course's own cover or a typographic one is used."
      >
        <CoverFields image={image} rule={rules.image} />
      </FormSection>
      <FormSection
        title="Case study"
        hint="You can paste from Word or Google Docs. Text and structure are kept; pictures are not."
      >
        <RichTextField name="content" label="Content" hint="The problem, the learners and your own role." />
        <RichTextField name="process_details" label="Process" hint="The decisions that you made, and why." />
        <TemplateFields />
      </FormSection>
      <FormSection title="Impact" hint="Leave out what you did not measure.">
        <ImpactFields />
      </FormSection>
      <FormSection title="Who can see it">
        <AccessFields
          hasPassword={Boolean(values.is_password_protected)}
          wasProtected={Boolean(values.was_protected)}
        />
      </FormSection>
      <div className="form-actions sticky">
        <Submit>{submitLabel}</Submit>
        <Submit className="button" busyLabel={null} name="next_page" value="artefacts">
          Add artefacts
        </Submit>
        <Cancel to={cancelTo} />
      </div>
    </Form>
  );
}

function CoverFields({ image, rule }: { image?: Picture | null; rule: UploadRule }) {
  return (
    <>
      {image && (
        <div className="actions">
          <img {...image} className="current-image" sizes="10rem" alt="The current cover" />
          <Checkbox name="remove_image" label="Remove this image" />
        </div>
      )}
      <UploadField
        name="project_image"
        label="Image file"
        hint={`JPG, PNG or GIF, up to ${rule.limit}. It is shown at 16:9.`}
        accept=".jpg,.jpeg,.png,.gif"
        sendTo="/hold/image"
        rule={rule}
      />
      <TextField name="image_url" label="Image URL" type="url" />
    </>
  );
}

function Cancel({ to }: { to: string }) {
  return (
    <Link to={to} className="button quiet" onClick={useFormState().draft?.forget}>
      Cancel
    </Link>
  );
}

const KINDS = [
  { value: "", label: "Not stated" },
  ...Object.entries(PROJECT_KINDS).map(([value, label]) => ({ value, label })),
];

const VISIBILITIES = [
  { value: "public", label: "Public", hint: "In your portfolio and in search." },
  { value: "unlisted", label: "Unlisted", hint: "Only people who have its link." },
  { value: "draft", label: "Draft", hint: "Only you." },
];

function AccessFields({ hasPassword, wasProtected }: { hasPassword: boolean; wasProtected: boolean }) {
  return (
    <>
      {wasProtected && (
        <Notice tone="info">
          This project was protected before it was imported, and its password did not come with it. To publish it, set a
          password or choose “No password”.
        </Notice>
      )}
      <Radios name="visibility" label="Visibility" options={VISIBILITIES} />
      <Checkbox
        name="is_password_protected"
        label="Protect this project"
        hint="Visitors see only its card until they give the password."
      >
        <PasswordField
          name="password"
          label="Password"
          hint={hasPassword && "Leave it blank to keep the current password."}
          autoComplete="new-password"
        />
        <Checkbox
          name="members_skip_password"
          label="Let signed-in members straight in"
          hint="Anyone who can sign up here could then see it."
        />
      </Checkbox>
      {wasProtected && (
        <Checkbox
          name="no_password"
          label="No password"
          hint="Once it is published, anyone who finds it can see all of it."
        />
      )}
      <Checkbox name="allow_download" label="Let viewers download the zip" />
    </>
  );
}
