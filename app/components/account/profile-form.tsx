import type { UploadRule } from "~/domain/files/upload";
import type { Designer } from "~/domain/portfolios/views";
import { Radios } from "~/ui/choices";
import { Checkbox, FormSection, TextArea, TextField } from "~/ui/fields";
import { Form, Submit } from "~/ui/form";
import { UploadField } from "~/ui/upload-field";
import { LabelPicker } from "../label-picker";
import { Avatar } from "../portfolios/avatar";

export function ProfileForm({
  values,
  designer,
  rule,
}: {
  values: Record<string, unknown>;
  designer: Designer;
  rule: UploadRule;
}) {
  const upload = (
    <UploadField
      name="avatar"
      label="Avatar file"
      hint={`JPG, PNG or GIF, up to ${rule.limit}.`}
      accept=".jpg,.jpeg,.png,.gif"
      sendTo="/hold/avatar"
      rule={rule}
    />
  );
  const modes = [
    { value: "upload", label: "Upload an image", reveals: upload },
    {
      value: "url",
      label: "Use an image's URL",
      reveals: <TextField name="avatar_path" label="Avatar URL" type="url" />,
    },
  ];
  return (
    <Form hasFiles values={values} writer={designer.username} savedAt="/account">
      <FormSection title="About you" hint="All of this is public, on your portfolio.">
        <NameFields />
        <div className="field-pair">
          <TextField name="linkedin_url" label="LinkedIn URL" inputMode="url" autoCapitalize="none" />
          <TextField name="website_url" label="Website URL" inputMode="url" autoCapitalize="none" />
        </div>
      </FormSection>
      <FormSection title="Photo">
        <div className="actions">
          <Avatar designer={designer} size="large" />
          {designer.avatar && <Checkbox name="remove_avatar" label="Remove this photo" />}
        </div>
        <Radios name="avatar_mode" label="Avatar" options={modes} />
      </FormSection>
      <FormSection title="How you work">
        <LabelPicker kind="tag" name="skills" label="Skills" />
        <LabelPicker kind="tool" name="tools" label="Tools" />
        <ProcessField />
        <ImpactField />
      </FormSection>
      <div className="form-actions sticky">
        <Submit>Save Profile</Submit>
      </div>
    </Form>
  );
}

export function NameFields() {
  return (
    <>
      <div className="field-pair">
        <TextField name="name" label="Full Name" autoComplete="name" required />
        <TextField name="professional_title" label="Professional Title" autoComplete="organization-title" required />
      </div>
      <TextArea name="bio" label="Bio" hint="Who you design for, and what you are good at." rows={5} />
    </>
  );
}

export function ProcessField() {
  return (
    <TextArea
      name="process_statement"
      label="Your process"
      hint="How you go from a request to a finished course."
      rows={6}
    />
  );
}

export function ImpactField() {
  return (
    <TextArea
      name="impact_statement"
      label="Your impact"
      hint="What your work has changed. Give figures where you have them."
      rows={6}
    />
  );
}
