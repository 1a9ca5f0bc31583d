import { Link, useLoaderData } from "@remix-run/react";
import { z } from "zod";
import { MemberActions, MemberForm } from "~/components/admin/member-form";
import { OneTimeLink } from "~/components/admin/one-time-link";
import { impersonate } from "~/domain/accounts/impersonation.server";
import { getAccount } from "~/domain/accounts/records.server";
import { makeResetLink } from "~/domain/accounts/recovery.server";
import {
  editableMember,
  isSoleAdmin,
  memberForm,
  removeMember,
  savedMember,
  updateMember,
} from "~/domain/admin/members.server";
import { parseOrRefuse } from "~/domain/fields";
import { bytesStored } from "~/domain/files/quota.server";
import { portfolioPath } from "~/domain/portfolios/views";
import { forAdmins } from "~/http/audience.server";
import { formHandler, submitOneOf } from "~/http/forms.server";
import { redirectWithNotice } from "~/http/notices.server";
import { backToList, rowAction } from "~/http/row-actions.server";
import { formatBytes } from "~/platform/format";
import { Day } from "~/ui/day";
import { RowButton } from "~/ui/list-controls";

export const loader = forAdmins(({ param }) => {
  const account = getAccount(param("userId"));
  return {
    member: editableMember(account),
    stored: formatBytes(bytesStored(account.id)),
    canDelete: !isSoleAdmin(account),
  };
});

/** The user list posts the same forms, and shares this action. */
export const action = forAdmins((context) => {
  const { request, url, viewer } = context;
  const target = z.object({ id: z.string().default(context.param("userId")) });
  const list = context.param("userId") ? "/admin/users" : backToList(url);

  return submitOneOf(request, {
    edit: formHandler(
      memberForm.extend(target.shape),
      ({ id, ...changes }) => {
        updateMember(viewer, id, changes);
        const steppedDown = id === viewer.member.id && changes.role !== "admin";
        return redirectWithNotice(request, steppedDown ? "/account" : backToList(url), {
          tone: "success",
          text: "User updated successfully.",
          brief: true,
        });
      },
      (fields) => savedMember(editableMember(getAccount(parseOrRefuse(target, fields).id))),
    ),
    delete: rowAction(
      context,
      (id) => {
        removeMember(viewer, id);
        return "User deleted.";
      },
      list,
    ),
    impersonate: rowAction(
      context,
      (id) => {
        impersonate(viewer, id);
        return "You now see the site as this member does.";
      },
      "/account",
    ),
    "reset-link": formHandler(target, ({ id }) => ({ link: makeResetLink(viewer, id) })),
  });
});

export { clientAction } from "~/components/site/client-action";

export default function User() {
  const { member, stored, canDelete } = useLoaderData<typeof loader>();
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
        <MemberActions member={member} canDelete={canDelete} deletingLeaves />
      </div>
      <OneTimeLink label="Password reset link" hint="It works once, within a day." />
    </>
  );
}
