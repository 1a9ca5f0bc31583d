import { z } from "zod";
import { impersonate } from "~/domain/accounts/impersonation.server";
import { makeResetLink } from "~/domain/accounts/recovery.server";
import type { MemberViewer } from "~/domain/accounts/viewer";
import { memberForm, removeMember, updateMember } from "~/domain/admin/members.server";
import type { RequestContext } from "./audience.server";
import { formHandler, submitOneOf } from "./forms.server";
import { redirectWithNotice } from "./notices.server";
import { backToList, rowAction } from "./row-actions.server";

/** The user list and a user's own page offer the same acts. */
export function actOnMember(context: RequestContext<MemberViewer>) {
  const { request, url, viewer } = context;
  const target = z.object({ id: z.string().default(context.param("userId")) });
  const list = context.param("userId") ? "/admin/users" : backToList(url);

  return submitOneOf(request, {
    edit: formHandler(memberForm.extend(target.shape), ({ id, ...changes }) => {
      updateMember(viewer, id, changes);
      const steppedDown = id === viewer.member.id && changes.role !== "admin";
      return redirectWithNotice(request, steppedDown ? "/account" : backToList(url), {
        tone: "success",
        text: "User updated successfully.",
        brief: true,
      });
    }),
    delete: rowAction(context, (id) => removeMember(viewer, id).then(() => "User deleted."), list),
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
}
