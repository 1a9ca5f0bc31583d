import type { Picture } from "~/domain/files/picture";
import type { UploadRule } from "~/domain/files/upload";
import { PROJECT_KINDS } from "~/domain/projects/process";
import { Checkbox, Select, TextField } from "~/ui/fields";
import { UploadField } from "~/ui/upload-field";
import { LabelPicker } from "../label-picker";

const KINDS = [
  { value: "", label: "Not stated" },
  ...Object.entries(PROJECT_KINDS).map(([value, label]) => ({ value, label })),
];

export function DetailFields() {
  return (
    <>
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
    </>
  );
}

export function CoverFields({ image, rule }: { image?: Picture | null; rule: UploadRule }) {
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
