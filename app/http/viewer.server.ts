import { SESSION_LASTS, sessionWithToken } from "~/domain/accounts/sessions.server";
import { NOBODY, type Viewer } from "~/domain/accounts/viewer";
import { DAY } from "~/platform/format";
import { originsOf } from "./connection.server";
import { plainCookie, signedCookie } from "./cookies.server";

export const sessionCookie = plainCookie("PHPSESSID", SESSION_LASTS);
export const unlockedCookie = signedCookie<Viewer["unlocked"]>("unlocked", 7 * DAY);

export function viewerOf(request: Request): Viewer {
  const token = sessionCookie.read(request);
  return {
    ...NOBODY,
    ...(token ? sessionWithToken(token) : undefined),
    unlocked: unlockedCookie.read(request) ?? {},
    origins: originsOf(request),
  };
}
