import { eq } from "drizzle-orm";
import { siteUrl } from "~/platform/config.server";
import { db } from "~/platform/database.server";
import { HOUR } from "~/platform/format";
import { Refusal } from "~/platform/refusal";
import { usingReserve } from "~/platform/reserve.server";
import { users } from "~/platform/schema/accounts";
import { logAdminAction } from "../audit/log.server";
import type { Registration } from "./forms";
import { deleteLinks, findActiveLink, issueLink } from "./links.server";
import { countAdmins, register } from "./members.server";
import type { Member } from "./viewer";

/** While the site has no admin, each start makes a new link and closes the last. Only whoever runs it sees it. */
export function setupLink(): string | undefined {
  if (countAdmins() > 0) return undefined;
  return usingReserve(() => {
    deleteLinks("setup");
    return `${siteUrl()}/setup?token=${issueLink("setup", HOUR)}`;
  });
}

export function checkSetupLink(token: string): void {
  if (countAdmins() === 0 && findActiveLink("setup", token)) return;
  throw new Refusal(
    "This setup link is invalid, used or expired. If the site still has no admin, restart it to print a new one.",
    { status: 403 },
  );
}

export function createFirstAdmin(token: string, registration: Registration): Promise<Member> {
  return register(registration, () => {
    consumeSetupToken(token, registration.username);
    return "admin";
  });
}

export function promoteFirstAdmin(token: string, member: Member): void {
  usingReserve(() => {
    consumeSetupToken(token, member.username);
    db().update(users).set({ role: "admin" }).where(eq(users.id, member.id)).run();
  });
}

function consumeSetupToken(token: string, username: string): void {
  checkSetupLink(token);
  deleteLinks("setup");
  logAdminAction(username, "Became the first admin, by the setup link");
}
