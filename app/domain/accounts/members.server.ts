import { count, eq, type SQL, sql } from "drizzle-orm";
import { db, transaction } from "~/platform/database.server";
import { digestOf, newId } from "~/platform/ids.server";
import { hashPassword, passwordMatches } from "~/platform/passwords.server";
import { Refusal } from "~/platform/refusal";
import { users } from "~/platform/schema/accounts";
import { siteSettings } from "../settings/settings.server";
import type { Registration } from "./forms";
import type { Member } from "./viewer";

export const memberColumns = {
  id: users.id,
  username: users.username,
  name: users.name,
  email: users.email,
  role: users.role,
};

/** `authorize` runs in the transaction that adds the member, and returns their role or refuses them. */
export async function register(
  { username, email, password }: Registration,
  authorize: () => Member["role"],
): Promise<Member> {
  const passwordHash = await hashPassword(password);
  return transaction(() => {
    const role = authorize();
    if (findMember(username)) {
      throw new Refusal("That username is taken. Choose another.", { status: 409, field: "username" });
    }
    refuseTakenEmail(email);
    return db()
      .insert(users)
      .values({ id: newId(), username, email, passwordHash, role })
      .returning(memberColumns)
      .get();
  });
}

export function refuseTakenEmail(email: string, unlessBy?: string): void {
  const holder = findMember(email);
  if (holder && holder.id !== unlessBy)
    throw new Refusal("An account with that email already exists.", { status: 409, field: "email" });
}

export function findMemberById(id: string): Member | undefined {
  return db().select(memberColumns).from(users).where(eq(users.id, id)).get();
}

export function countAdmins(): number {
  return db().select({ total: count() }).from(users).where(eq(users.role, "admin")).get()?.total ?? 0;
}

export function findMember(emailOrUsername: string): Member | undefined {
  return db().select(memberColumns).from(users).where(named(emailOrUsername)).get();
}

export async function verifyLogin(emailOrUsername: string, password: string): Promise<Member | undefined> {
  const hashOf = () => db().select({ hash: users.passwordHash }).from(users).where(named(emailOrUsername)).get()?.hash;
  const checked = hashOf();
  // The password may be changed while it is being checked, and the old one must not get a session then.
  return (await passwordMatches(checked, password)) && hashOf() === checked ? findMember(emailOrUsername) : undefined;
}

/** What wrong logins are counted against. A new password starts a new count, whichever process set it. */
export function guessTarget(emailOrUsername: string): string {
  const account = db()
    .select({ id: users.id, hash: users.passwordHash })
    .from(users)
    .where(named(emailOrUsername))
    .get();
  return digestOf(account ? `${account.id} ${account.hash}` : emailOrUsername.toLowerCase());
}

export function hasUsername(username: string): SQL {
  return sql`lower(${users.username}) = ${username.toLowerCase()}`;
}

function named(emailOrUsername: string): SQL {
  return emailOrUsername.includes("@") ? eq(users.email, emailOrUsername.toLowerCase()) : hasUsername(emailOrUsername);
}

export function countMembers(): number {
  return db().select({ total: count() }).from(users).get()?.total ?? 0;
}

/** The member whose portfolio is the home page, on a one-person site. */
export function homeMember(): Member | undefined {
  const { home_member_id: id } = siteSettings();
  return id ? findMemberById(id) : undefined;
}
