import { eq, sql } from "drizzle-orm";
import { prepared } from "~/platform/database.server";
import { Refusal } from "~/platform/refusal";
import { users } from "~/platform/schema/accounts";

/** A member's whole row. It never goes to a page. */
export type Account = typeof users.$inferSelect;

const key = sql.placeholder("key");

const byId = prepared((database) => database.select().from(users).where(eq(users.id, key)).prepare());

const byUsername = prepared((database) =>
  database.select().from(users).where(sql`lower(${users.username}) = ${key}`).prepare(),
);

export function getAccount(id: string): Account {
  const account = byId().get({ key: id });
  if (!account) throw new Refusal("User profile not found.", { status: 404 });
  return account;
}

export function findAccountByUsername(username: string): Account | undefined {
  return byUsername().get({ key: username.trim().toLowerCase() });
}
