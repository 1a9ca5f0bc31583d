import { Link } from "@remix-run/react";
import type { EditableMember } from "~/domain/admin/members.server";
import { Select, TextArea, TextField } from "~/ui/fields";
import { Form, Submit } from "~/ui/form";
import { DeleteControl, RowButton } from "~/ui/list-controls";

const ROLES = [
  { value: "user", label: "User" },
  { value: "admin", label: "Admin" },
];

export function MemberForm({ member, cancelTo }: { member: EditableMember; cancelTo: string }) {
  return (
    <Form key={member.id} intent="edit" values={member.values} savedAt={`/admin/users/${member.id}`} preventScrollReset>
      <input type="hidden" name="id" value={member.id} />
      <div className="field-pair">
        <TextField name="name" label="Name" autoFocus required />
        <TextField name="email" label="Email" type="email" required />
      </div>
      <div className="field-pair">
        <Select name="role" label="Role" options={ROLES} />
        <TextField name="professional_title" label="Professional Title" />
      </div>
      <TextArea name="bio" label="Bio" />
      <div className="actions">
        <Submit>Save</Submit>
        <Link to={cancelTo} className="button quiet" preventScrollReset>
          Cancel
        </Link>
      </div>
    </Form>
  );
}

interface MemberActionsProps {
  member: EditableMember;
  canDelete: boolean;
  /** On the member's own page, which goes with them. */
  deletingLeaves?: boolean;
}

export function MemberActions({ member: { id, username, role }, canDelete, deletingLeaves }: MemberActionsProps) {
  return (
    <>
      {role === "user" && (
        <RowButton fields={{ intent: "impersonate", id }} leavesPage>
          Impersonate
        </RowButton>
      )}
      {canDelete && (
        <DeleteControl
          id={id}
          name={username}
          question={`Delete ${username}, with all of their projects and files?`}
          leavesPage={deletingLeaves}
        />
      )}
    </>
  );
}
