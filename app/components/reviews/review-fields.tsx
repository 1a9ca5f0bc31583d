import { TextArea, TextField } from "~/ui/fields";

export function ReviewFields() {
  return (
    <>
      <TextField name="label" label="Label" hint="Only you see this, such as “Acme, second round”." required />
      <TextArea
        name="note"
        label="Note"
        hint="Reviewers read this first. Say what you want them to look at."
        rows={3}
      />
      <TextField
        name="due_at"
        type="date"
        label="Due date"
        hint="Optional. The link stays open after it, until you close it."
      />
    </>
  );
}
