import { existsSync, readFileSync } from "node:fs";
import { setPassword } from "~/domain/accounts/credentials.server";
import { newPassword, registration } from "~/domain/accounts/forms";
import { findMember, register } from "~/domain/accounts/members.server";
import { logAdminAction } from "~/domain/audit/log.server";
import { parseOrRefuse } from "~/domain/fields";
import { config } from "~/platform/config.server";
import { databasePath } from "~/platform/database.server";
import { newId } from "~/platform/ids.server";
import { Refusal } from "~/platform/refusal";
import { usingReserve } from "~/platform/reserve.server";
import { withDatabase } from "~/site.server";

const ACTOR = "the command line";

export async function createAdmin(options: { username?: string; email?: string; password?: string }): Promise<void> {
  const fields = parseOrRefuse(registration, { ...options, password: passwordFrom(options.password) });
  const { username } = fields;
  await withDatabase(async () => {
    await register(fields, () => "admin");
    logAdminAction(ACTOR, `Created the admin ${username}`);
  });
  console.log(
    `Created the admin ${username}.${options.password === undefined ? `\nPassword: ${fields.password}` : ""}`,
  );
}

export async function resetPassword(who: string, given: string | undefined): Promise<void> {
  const password = parseOrRefuse(newPassword("Password"), passwordFrom(given));
  const unknown = new Refusal(`No member in ${config().dataDir} has the username or email “${who}”.`);
  if (!existsSync(databasePath())) throw unknown;

  await withDatabase(async () => {
    const member = findMember(who);
    if (!member) throw unknown;
    await setPassword(member.id, password);
    usingReserve(() => logAdminAction(ACTOR, `Reset the password of ${member.username}`));
    console.log(`Reset the password of ${member.username}.${given === undefined ? `\nPassword: ${password}` : ""}`);
  });
}

function passwordFrom(given: string | undefined): string {
  return given === "-" ? readFileSync(0, "utf8").replace(/\r?\n$/, "") : (given ?? newId());
}
