import { redirect } from "@remix-run/node";
import { stopImpersonating } from "~/domain/accounts/impersonation.server";
import { forAnyone, forMembers } from "~/http/audience.server";

export const loader = forAnyone(() => redirect("/"));

export const action = forMembers(({ viewer }) => {
  stopImpersonating(viewer);
  return redirect(viewer.impersonator ? "/admin" : "/", 303);
});
