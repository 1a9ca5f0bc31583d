import { Link, useLoaderData } from "@remix-run/react";
import { MemberActions, MemberForm } from "~/components/admin/member-form";
import { OneTimeLink } from "~/components/admin/one-time-link";
import { editableMember } from "~/domain/admin/members.server";
import { bytesStored } from "~/domain/files/quota.server";
import { getAccount } from "~/domain/portfolios/profiles.server";
import { portfolioPath } from "~/domain/portfolios/views";
import { forAdmins } from "~/http/audience.server";
import { actOnMember } from "~/http/member-admin.server";
import { formatBytes } from "~/platform/format";
import { Day } from "~/ui/day";
import { RowButton } from "~/ui/list-controls";

export const loader = forAdmins(({ param }) => ({
  member: editableMember(getAccount(param("userId"))),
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
        <MemberActions member={member} />
      </div>
      <OneTimeLink label="Password reset link" hint="It works once, within a day." />
    </>
  );
}
