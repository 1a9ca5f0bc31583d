import { Authenticator } from "remix-auth";
import { FormStrategy } from "remix-auth-form";
import { setPassword } from "~/domain/accounts/credentials.server";
import type { Login, Registration } from "~/domain/accounts/forms";
import { stopImpersonating } from "~/domain/accounts/impersonation.server";
import { authorizeSignUp } from "~/domain/accounts/invitations.server";
import { guessTarget, register, verifyLogin } from "~/domain/accounts/members.server";
import { assertStillAuthorized, endSession, startSession } from "~/domain/accounts/sessions.server";
import type { Member, MemberViewer } from "~/domain/accounts/viewer";
import { Refusal } from "~/platform/refusal";
import type { RequestContext } from "./audience.server";
import { limitAction, limitGuesses } from "./rate-limits.server";
import { sessionCookie, unlockedCookie } from "./viewer.server";

const authenticator = new Authenticator<Member | undefined>().use(
  new FormStrategy(({ form }) => verifyLogin(String(form.get("email_or_username")), String(form.get("password")))),
  "password",
);

export async function logIn(context: RequestContext, login: Login): Promise<{ member: Member; cookie: string }> {
  const account = guessTarget(login.email_or_username);
  // The strategy reads a form of any size, so it is given the checked fields and not the request that carried them.
  const asForm = new Request(context.url, { method: "POST", body: new URLSearchParams(login) });
  const member = await limitGuesses(context.request, "login", account, () =>
    authenticator.authenticate("password", asForm),
  );
  if (!member) throw new Refusal("Invalid email, username or password.", { status: 401, field: "" });
  return { member, cookie: beginSession(context, member) };
}

export async function signUp({ request, url }: RequestContext, registration: Registration): Promise<Member> {
  await limitAction(request, "signUp");
  return register(registration, () => authorizeSignUp(url.searchParams.get("invite") ?? ""));
}

/** Returns the session's cookie. */
export function beginSession({ request, viewer }: RequestContext, member: Member): string {
  if (viewer.sessionId) endSession(viewer.sessionId);
  return sessionCookie.write(request, startSession(member));
}

/** Returns the cookies to clear. */
export function logOut({ request, viewer }: RequestContext): string[] {
  stopImpersonating(viewer);
  if (viewer.sessionId) endSession(viewer.sessionId);
  return [sessionCookie.clear(request), unlockedCookie.clear(request)];
}

/** A session that was left open must not be a way to guess its password, so these guesses count as logins. */
export async function confirmPassword(
  { request, viewer }: RequestContext<MemberViewer>,
  password: string,
): Promise<void> {
  if (viewer.impersonator) {
    throw new Refusal(
      "While impersonating, you cannot change the member's password or email, or delete their account.",
      { status: 403, field: "" },
    );
  }
  const { username } = viewer.member;
  if (!(await limitGuesses(request, "login", guessTarget(username), () => verifyLogin(username, password)))) {
    throw new Refusal("Current password is invalid.", { status: 403, field: "current_password" });
  }
  assertStillAuthorized(viewer);
}

export async function changePassword(
  context: RequestContext<MemberViewer>,
  change: { current_password: string; new_password: string },
): Promise<void> {
  await confirmPassword(context, change.current_password);
  await setPassword(context.viewer.member.id, change.new_password, {
    keptSessionId: context.viewer.sessionId,
    provided: () => assertStillAuthorized(context.viewer),
  });
}

export function pathAfterLogin(member: Member, next: string | undefined): string {
  return member.role === "admin" ? "/admin" : (next ?? "/account");
}
