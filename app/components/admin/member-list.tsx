import { Link } from "@remix-run/react";
import { ArrowDown, ArrowUp } from "lucide-react";
import { displayName } from "~/domain/accounts/viewer";
import type { EditableMember, MemberQuery } from "~/domain/admin/members.server";
import { Day } from "~/ui/day";
import { useFragment, useListLink, useOpenRow } from "~/ui/list-controls";
import { MemberActions, MemberForm } from "./member-form";

const SORTS = { name: "Name", email: "Email", role: "Role", created_at: "Joined" };

export function MemberSorts({ query }: { query: MemberQuery }) {
  const link = useListLink();
  const ascending = query.sort_order === "asc";
  const Arrow = ascending ? ArrowUp : ArrowDown;
  return (
    <nav className="actions" aria-label="Sort">
      <span className="hint">Sort by</span>
      {Object.entries(SORTS).map(([column, label]) => {
        const on = column === query.sort_by;
        return (
          <Link
            key={column}
            className="chip"
            aria-current={on || undefined}
            to={link({ sort_by: column, sort_order: on && ascending ? "desc" : "asc", page: null })}
            preventScrollReset
          >
            {label} {on && <Arrow role="img" aria-label={ascending ? "ascending" : "descending"} />}
          </Link>
        );
      })}
    </nav>
  );
}

export function MemberList({ members, soleAdminId }: { members: EditableMember[]; soleAdminId?: string }) {
  const link = useListLink();
  const fragment = useFragment();
  const editing = useOpenRow("edit");
  return (
    <ul className="rows">
      {members.map((member) => (
        <li key={member.id} data-returns-to={editing === member.id ? `edit-${member.id}` : undefined}>
          <div className="row-main">
            <Link to={`/admin/users/${member.id}`} dir="auto">
              {displayName(member)}
            </Link>
            <span className="badge">{member.role}</span>
            <p className="hint">
              {member.email} · joined <Day date={member.createdAt} />
            </p>
          </div>
          {editing === member.id ? (
            <MemberForm member={member} cancelTo={link({}) + fragment(`edit-${member.id}`)} />
          ) : (
            <div className="row-acts">
              <Link
                id={`edit-${member.id}`}
                to={link({ edit: member.id })}
                className="button quiet"
                aria-label={`Edit ${member.username}`}
                preventScrollReset
              >
                Edit
              </Link>
              <MemberActions member={member} canDelete={member.id !== soleAdminId} />
            </div>
          )}
        </li>
      ))}
    </ul>
  );
}
