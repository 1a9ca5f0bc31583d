import { redirect } from "@remix-run/node";
import { draftOf } from "~/domain/wizard/drafts.server";
import { stepPath } from "~/domain/wizard/steps";
import { forMembers } from "~/http/audience.server";

export const loader = forMembers(({ viewer }) => redirect(stepPath(draftOf(viewer).step)));
