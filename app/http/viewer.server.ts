import { assertStillAuthorized, findSessionByToken, SESSION_TTL } from "~/domain/accounts/sessions.server";
import type { MemberViewer } from "~/domain/accounts/viewer";
import { ANONYMOUS, type Viewer } from "~/domain/accounts/viewer";
import { domainAt, originOfDomain } from "~/domain/own-domains/records.server";
import { DAY } from "~/platform/format";
import { originsOf } from "./connection.server";
import { plainCookie, signedCookie } from "./cookies.server";

export const sessionCookie = plainCookie("PHPSESSID", SESSION_TTL);
export const unlockedCookie = signedCookie<Viewer["unlocked"]>("unlocked", 7 * DAY);

export function viewerOf(request: Request): Viewer {
  const stranger = { ...ANONYMOUS, unlocked: unlockedCookie.read(request) ?? {}, origins: originsOf(request) };
  const domain = domainAt(new URL(request.url).hostname);
  // Its member can point it at another server whenever they like, so no session may ever count there.
  if (domain)
    return {
      ...stranger,
      domain: { origin: originOfDomain(domain.name, stranger.origins.app), ownerId: domain.userId },
    };
  const token = sessionCookie.read(request);
  return { ...stranger, ...(token ? findSessionByToken(token) : undefined) };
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
