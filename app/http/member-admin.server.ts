import { z } from "zod";
import { impersonate } from "~/domain/accounts/impersonation.server";
import { makeResetLink } from "~/domain/accounts/recovery.server";
import type { MemberViewer } from "~/domain/accounts/viewer";
import { memberForm, removeMember, reviseMember } from "~/domain/site/members.server";
import type { Visit } from "./audience.server";
import { handling, submitOneOf } from "./forms.server";
import { redirectWithNotice } from "./notices.server";
import { backToList, rowAction } from "./row-actions.server";

/** The user list and a user's own page offer the same acts. */
export function actOnMember(visit: Visit<MemberViewer>) {
  const { request, url, viewer } = visit;
  const target = z.object({ id: z.string().default(visit.param("userId")) });
  const list = visit.param("userId") ? "/admin/users" : backToList(url);

  return submitOneOf(request, {
    edit: handling(memberForm.extend(target.shape), ({ id, ...changes }) => {
      reviseMember(viewer, id, changes);
      const steppedDown = id === viewer.member.id && changes.role !== "admin";
      return redirectWithNotice(request, steppedDown ? "/account" : backToList(url), {
        tone: "success",
        text: "User updated successfully.",
        brief: true,
      });
    }),
    delete: rowAction(visit, (id) => removeMember(viewer, id).then(() => "User deleted."), list),
    impersonate: rowAction(
      visit,
      (id) => {
        impersonate(viewer, id);
        return "You now see the site as this member does.";
      },
      "/account",
    ),
    "reset-link": handling(target, ({ id }) => ({ link: makeResetLink(viewer, id) })),
  });
}
