import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { z } from "zod";
import { setPassword } from "~/domain/accounts/credentials.server";
import { newPassword, registration } from "~/domain/accounts/forms";
import { findMember, register } from "~/domain/accounts/members.server";
import { logAdminAction } from "~/domain/audit/log.server";
import { config } from "~/platform/config.server";
import { DATABASE_FILE, db } from "~/platform/database.server";
import { newId } from "~/platform/ids.server";
import { lockData } from "~/platform/locks.server";
import { migrateDatabase, schemaState } from "~/platform/migrations.server";
import { Refusal } from "~/platform/refusal";
import { siteSecret } from "~/platform/secret.server";

const ACTOR = "the command line";

export async function createAdmin(options: { username?: string; email?: string; password?: string }): Promise<void> {
  const fields = valid(registration, { ...options, password: passwordFrom(options.password) });
  readyDatabase();
  const { username } = await register(fields, () => "admin");
  logAdminAction(ACTOR, `Created the admin ${username}`);
  console.log(
    `Created the admin ${username}.${options.password === undefined ? `\nPassword: ${fields.password}` : ""}`,
  );
}

export async function resetPassword(who: string, given: string | undefined): Promise<void> {
  const password = valid(newPassword("Password"), passwordFrom(given));
  if (hasDatabase()) readyDatabase();
  const member = hasDatabase() ? findMember(who) : undefined;
  if (!member) throw new Refusal(`No member in ${config().dataDir} has the username or email “${who}”.`);

  await setPassword(member.id, password);
  logAdminAction(ACTOR, `Reset the password of ${member.username}`);
  console.log(`Reset the password of ${member.username}.${given === undefined ? `\nPassword: ${password}` : ""}`);
}

function passwordFrom(given: string | undefined): string {
  return given === "-" ? readFileSync(0, "utf8").replace(/\r?\n$/, "") : (given ?? newId());
}

function valid<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const parsed = schema.safeParse(input);
  if (!parsed.success) throw new Refusal(parsed.error.issues[0]?.message ?? "");
  return parsed.data;
}

function hasDatabase(): boolean {
  return existsSync(join(config().dataDir, DATABASE_FILE));
}

/** A current database is shared with the running site. Only a migration needs it alone. */
function readyDatabase(): void {
  if (hasDatabase() && schemaState(db().$client) === "current") return;
  const unlock = lockData();
  siteSecret();
  migrateDatabase();
  unlock();
}
