import { transaction } from "~/platform/database.server";
import { Refusal } from "~/platform/refusal";
import { usingReserve } from "~/platform/reserve.server";
import { logAdminAction } from "../audit/log.server";
import { getAccount } from "./records.server";
import { actAs } from "./sessions.server";
import type { MemberViewer, Viewer } from "./viewer";

export function impersonate(viewer: MemberViewer, memberId: string): void {
  const { id, username, role } = getAccount(memberId);
  if (role === "admin") throw new Refusal("An admin cannot be impersonated.");
  transaction(() => {
    actAs(viewer.sessionId, id);
    logAdminAction(viewer, `Started impersonating ${username}`);
  });
}

export function stopImpersonating({ sessionId, member, impersonator }: Viewer): void {
  if (!sessionId || !impersonator) return;
  usingReserve(() => {
    actAs(sessionId, null);
    logAdminAction(impersonator.username, `Stopped impersonating ${member?.username}`);
  });
}
