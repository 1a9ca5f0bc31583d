import { TextField } from "~/ui/fields";

export function SenderFields() {
  return (
    <div className="field-pair">
      <TextField name="name" label="Name" autoComplete="name" required />
      <TextField name="email" label="Email" type="email" autoComplete="email" required />
    </div>
  );
}
