import { findSessionByToken, SESSION_TTL } from "~/domain/accounts/sessions.server";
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
