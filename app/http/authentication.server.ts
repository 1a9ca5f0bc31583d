import { Authenticator } from "remix-auth";
import { FormStrategy } from "remix-auth-form";
import { setPassword } from "~/domain/accounts/credentials.server";
import type { Login, Registration } from "~/domain/accounts/forms";
import { findMember, memberWithPassword, register } from "~/domain/accounts/members.server";
import { endSession, startSession } from "~/domain/accounts/sessions.server";
import type { Member, MemberViewer } from "~/domain/accounts/viewer";
import { Refusal } from "~/platform/refusal";
import type { Visit } from "./audience.server";
import { limitAct, limitGuesses } from "./throttles.server";
import { sessionCookie, unlockedCookie } from "./viewer.server";

const authenticator = new Authenticator<Member | undefined>().use(
  new FormStrategy(({ form }) =>
    memberWithPassword(String(form.get("email_or_username")), String(form.get("password"))),
  ),
  "password",
);

export async function logIn(visit: Visit, login: Login): Promise<{ member: Member; cookie: string }> {
  const account = findMember(login.email_or_username)?.id ?? login.email_or_username.toLowerCase();
  // The strategy reads a form of any size, so it is given the checked fields and not the request that carried them.
  const asForm = new Request(visit.url, { method: "POST", body: new URLSearchParams(login) });
  const member = await limitGuesses(visit.request, "login", account, () =>
    authenticator.authenticate("password", asForm),
  );
  if (!member) throw new Refusal("Invalid email, username or password.", { status: 401, field: "" });
  return { member, cookie: beginSession(visit, member) };
}

export async function signUp({ request }: Visit, registration: Registration): Promise<Member> {
  await limitAct(request, "signUp");
  return register(registration);
}

/** Answers with the session's cookie. */
export function beginSession({ request, viewer }: Visit, member: Member): string {
  if (viewer.sessionId) endSession(viewer.sessionId);
  return sessionCookie.write(request, startSession(member));
}

/** Answers with the cookies to clear. */
export function logOut({ request, viewer }: Visit): string[] {
  if (viewer.sessionId) endSession(viewer.sessionId);
  return [sessionCookie.clear(request), unlockedCookie.clear(request)];
}

/** A session that was left open must not be a way to guess its password, so these guesses count as logins. */
export async function confirmPassword({ request, viewer }: Visit<MemberViewer>, password: string): Promise<void> {
  const { id, username } = viewer.member;
  if (!(await limitGuesses(request, "login", id, () => memberWithPassword(username, password)))) {
    throw new Refusal("Current password is invalid.", { status: 403, field: "current_password" });
  }
}

export async function changePassword(
  visit: Visit<MemberViewer>,
  change: { current_password: string; new_password: string },
): Promise<void> {
  await confirmPassword(visit, change.current_password);
  await setPassword(visit.viewer.member.id, change.new_password, visit.viewer.sessionId);
}
