import { assertStillAuthorized, findSessionByToken, SESSION_TTL } from "~/domain/accounts/sessions.server";
import type { MemberViewer } from "~/domain/accounts/viewer";
import { ANONYMOUS, type Viewer } from "~/domain/accounts/viewer";
import { DAY } from "~/platform/format";
import { originsOf } from "./connection.server";
import { plainCookie, signedCookie } from "./cookies.server";

export const sessionCookie = plainCookie("PHPSESSID", SESSION_TTL);
export const unlockedCookie = signedCookie<Viewer["unlocked"]>("unlocked", 7 * DAY);

export function viewerOf(request: Request): Viewer {
  const token = sessionCookie.read(request);
  return {
    ...ANONYMOUS,
    ...(token ? findSessionByToken(token) : undefined),
    unlocked: unlockedCookie.read(request) ?? {},
    origins: originsOf(request),
  };
}

const authorized = new WeakMap<Request, MemberViewer>();

/** Notes that the request was let in as this member, for `recheckViewer`. */
export function rememberViewer(request: Request, viewer: MemberViewer): void {
  authorized.set(request, viewer);
}

/** Call once the body has arrived, which can be long after its sender was let in. */
export function recheckViewer(request: Request): void {
  const viewer = authorized.get(request);
  if (viewer) assertStillAuthorized(viewer);
}
