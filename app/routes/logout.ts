import { redirect } from "@remix-run/node";
import { forAnyone } from "~/http/audience.server";
import { logOut } from "~/http/authentication.server";
import { redirectWithNotice } from "~/http/notices.server";

export const loader = forAnyone(() => redirect("/"));

export const action = forAnyone((context) =>
  redirectWithNotice(context.request, "/", "You have logged out.", logOut(context)),
);
