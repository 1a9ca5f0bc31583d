import { eq } from "drizzle-orm";
import { db, transaction } from "~/platform/database.server";
import { hashPassword } from "~/platform/passwords.server";
import { users } from "~/platform/schema/accounts";
import { endSessionsOf } from "./sessions.server";

/** Ends every session of the member's but the one named. */
export async function setPassword(
  memberId: string,
  password: string,
  keptSessionId: string | null = null,
): Promise<void> {
  const passwordHash = await hashPassword(password);
  transaction(() => {
    db().update(users).set({ passwordHash, updatedAt: new Date() }).where(eq(users.id, memberId)).run();
    endSessionsOf(memberId, keptSessionId);
  });
}
