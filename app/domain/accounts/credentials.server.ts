import { eq } from "drizzle-orm";
import { db, transaction } from "~/platform/database.server";
import { hashPassword } from "~/platform/passwords.server";
import { Refusal } from "~/platform/refusal";
import { users } from "~/platform/schema/accounts";
import { removeLooseFolders } from "~/platform/store/store.server";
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
  transaction(() => {
    provided?.();
    db().update(users).set({ passwordHash, updatedAt: new Date() }).where(eq(users.id, memberId)).run();
    endSessionsOf(memberId, keptSessionId);
    deleteLinks("reset", memberId);
  });
}

/** Reset links that went to the old address close. */
export function setEmail(memberId: string, email: string): void {
  transaction(() => {
    if (findMemberById(memberId)?.email === email) return;
    refuseTakenEmail(email, memberId);
    db().update(users).set({ email, updatedAt: new Date() }).where(eq(users.id, memberId)).run();
    deleteLinks("reset", memberId);
  });
}

/** Their projects, files and sessions go with them. `alongside` runs in the same transaction. */
export async function deleteAccount(memberId: string, alongside?: () => void): Promise<void> {
  transaction(() => {
    refuseIfLastAdmin(memberId, "deleted", "");
    alongside?.();
    db().delete(users).where(eq(users.id, memberId)).run();
  });
  await removeLooseFolders();
}

export function refuseIfLastAdmin(memberId: string, fate: "deleted" | "demoted", field: string): void {
  if (findMemberById(memberId)?.role !== "admin" || countAdmins() > 1) return;
  throw new Refusal(`The last admin cannot be ${fate}. Make someone else an admin first.`, { status: 409, field });
}
