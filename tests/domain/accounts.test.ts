import { expect, test } from "vitest";
import { registration } from "~/domain/accounts/forms";
import {
  activeInvitations,
  authorizeSignUp,
  createInvitation,
  withdrawInvitation,
} from "~/domain/accounts/invitations.server";
import { register } from "~/domain/accounts/members.server";
import { parseOrRefuse } from "~/domain/fields";
import { DAY } from "~/platform/format";
import { changeSettings, newAdmin, newMember, refusalOf, registrationOf, stopClock } from "../support/domain";
import { siteForEachTest } from "../support/site";

siteForEachTest();
const join = (fields, invitation = "") =>
  register(parseOrRefuse(registration, fields), () => authorizeSignUp(invitation));
const barred = (invitation) => refusalOf(() => join(registrationOf("late"), invitation));

function invite(mode) {
  const admin = newAdmin();
  changeSettings(admin, { sign_up: mode });
  return { admin, invitation: new URL(createInvitation(admin)).searchParams.get("invite") };
}

test.each([
  [{ username: "" }, "Username is required."],
  [{ username: "a b" }, /Username can use letters/],
  [{ username: "a@b" }, /Username can use letters/],
  [{ username: "my.data" }, /cannot end in/],
  [{ username: "MAYA" }, /username is taken/],
  [{ email: "" }, "Email is required."],
  [{ email: "nobody" }, /Enter an email address/],
  [{ email: "Maya@example.com" }, /email already exists/],
  [{ password: "" }, "Password is required."],
  [{ password: "1234567" }, "Password must be at least 8 characters long."],
  [{ password: ["a"] }, "Password must be text."],
])("registering with %o is refused", async (wrong, message) => {
  newMember("Maya");
  const refusal = await refusalOf(() => join({ ...registrationOf("new"), ...wrong }));
  expect([409, 422]).toContain(refusal.status);
  expect(refusal.message).toMatch(message);
});

test("sign-up by invitation admits a class on one link, until it is withdrawn", async () => {
  const { admin, invitation } = invite("invitation");
  expect([(await barred("")).status, (await barred("guess")).status]).toEqual([403, 403]);
  for (const name of ["a", "b"]) expect((await join(registrationOf(name), invitation)).role).toBe("user");
  expect(activeInvitations()).toMatchObject([{ uses: 2 }]);
  withdrawInvitation(admin, activeInvitations()[0].id);
  expect((await barred(invitation)).status).toBe(403);
});

test("an invitation expires after two weeks", async () => {
  const advance = stopClock();
  const { invitation } = invite("invitation");
  advance(14 * DAY - 1);
  expect((await join(registrationOf("a"), invitation)).username).toBe("a");
  advance(1);
  expect((await barred(invitation)).message).toContain("has expired");
});

test("a closed site admits nobody, even with an invitation", async () => {
  const { invitation } = invite("closed");
  expect(await barred(invitation)).toMatchObject({ status: 403, message: "Sign-up is closed on this site." });
});
