import { Link, useLoaderData } from "@remix-run/react";
import { MemberActs, MemberForm } from "~/components/admin/member-form";
import { ShownOnce } from "~/components/admin/shown-once";
import { bytesStored } from "~/domain/files/quota.server";
import { accountWithId } from "~/domain/portfolios/profiles.server";
import { portfolioPath } from "~/domain/portfolios/views";
import { editableMember } from "~/domain/site/members.server";
import { forAdmins } from "~/http/audience.server";
import { actOnMember } from "~/http/member-admin.server";
import { formatBytes } from "~/platform/format";
import { Day } from "~/ui/day";
import { RowButton } from "~/ui/list-controls";

export const loader = forAdmins(({ param }) => ({
  member: editableMember(accountWithId(param("userId"))),
  stored: formatBytes(bytesStored(param("userId"))),
}));

export const action = forAdmins(actOnMember);

export default function User() {
  const { member, stored } = useLoaderData<typeof loader>();
  return (
    <>
      <h1>Edit User</h1>
      <p className="hint">
        <Link to={portfolioPath(member)}>{member.username}</Link> joined <Day date={member.createdAt} /> and stores{" "}
        {stored}. Last login: {member.lastLogin ? <Day date={member.lastLogin} withTime /> : "never"}.
      </p>
      <MemberForm member={member} cancelTo="/admin/users" />
      <div className="form-actions">
        <RowButton fields={{ intent: "reset-link", id: member.id }} className="button">
          Make a password reset link
        </RowButton>
        <MemberActs member={member} />
      </div>
      <ShownOnce label="Password reset link" hint="It works once, within a day." />
    </>
  );
}
