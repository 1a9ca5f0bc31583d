import { eq } from "drizzle-orm";
import { db, transaction } from "~/platform/database.server";
import { cancelJobs } from "~/platform/jobs.server";
import { hashPassword } from "~/platform/passwords.server";
import { Refusal } from "~/platform/refusal";
import { usingReserve } from "~/platform/reserve.server";
import { users } from "~/platform/schema/accounts";
import { deleteLinks } from "./links.server";
import { countAdmins, findMemberById, refuseTakenEmail } from "./members.server";
import { endSessionsOf } from "./sessions.server";

interface PasswordChange {
  keptSessionId?: string;
  /** Runs in the same transaction, and may refuse. */
  provided?: () => void;
}

/** Ends the member's sessions, and closes their reset links. */
export async function setPassword(
  memberId: string,
  password: string,
  { keptSessionId, provided }: PasswordChange = {},
): Promise<void> {
  const passwordHash = await hashPassword(password);
  usingReserve(() => {
    provided?.();
    db().update(users).set({ passwordHash, updatedAt: new Date() }).where(eq(users.id, memberId)).run();
    endSessionsOf(memberId, keptSessionId);
    closeResetLinks(memberId);
  });
}

/** Reset links that went to the old address close. */
export function setEmail(memberId: string, email: string): void {
  transaction(() => {
    if (findMemberById(memberId)?.email === email) return;
    refuseTakenEmail(email, memberId);
    db().update(users).set({ email, updatedAt: new Date() }).where(eq(users.id, memberId)).run();
    closeResetLinks(memberId);
  });
}

/** Their projects, files and sessions go with them. `alongside` runs in the same transaction. */
export function deleteAccount(memberId: string, alongside?: () => void): void {
  usingReserve(() => {
    refuseIfLastAdmin(memberId, "deleted", "");
    alongside?.();
    db().delete(users).where(eq(users.id, memberId)).run();
  });
}

export function refuseIfLastAdmin(memberId: string, fate: "deleted" | "demoted", field: string): void {
  if (findMemberById(memberId)?.role !== "admin" || countAdmins() > 1) return;
  throw new Refusal(`The last admin cannot be ${fate}. Make someone else an admin first.`, { status: 409, field });
}

/** That includes any that are still waiting to be emailed. */
function closeResetLinks(memberId: string): void {
  deleteLinks("reset", memberId);
  cancelJobs("email-reset-link", { memberId });
}
