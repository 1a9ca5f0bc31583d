import { isSigned, sign } from "~/platform/secret.server";
import { isSecure } from "./connection.server";

export interface Cookie<Value> {
  read(request: Request): Value | undefined;
  /** A `Set-Cookie` value. */
  write(request: Request, value: Value): string;
  clear(request: Request): string;
}

/** The value must be safe in a cookie as it stands. */
export function plainCookie(name: string, ttlMs: number): Cookie<string> {
  const fullName = (request: Request): string => (isSecure(request) ? `__Host-${name}` : name);
  const header = (request: Request, value: string, seconds: number): string =>
    `${fullName(request)}=${value}; Path=/; Max-Age=${seconds}; HttpOnly; SameSite=Lax${isSecure(request) ? "; Secure" : ""}`;

  return {
    read(request) {
      const prefix = `${fullName(request)}=`;
      const pairs = (request.headers.get("Cookie") ?? "").split(";").map((pair) => pair.trim());
      const [only, ...others] = pairs.filter((pair) => pair.startsWith(prefix));
      // Cookies ignore ports, so a course on the same host name can plant a second one. Then neither is believed.
      return others.length === 0 ? only?.slice(prefix.length) : undefined;
    },
    write: (request, value) => header(request, value, ttlMs / 1000),
    clear: (request) => header(request, "", 0),
  };
}

export function signedCookie<Value>(name: string, ttlMs: number): Cookie<Value> {
  const cookie = plainCookie(name, ttlMs);
  return {
    read(request) {
      const [payload = "", signature = ""] = cookie.read(request)?.split(".") ?? [];
      if (!payload || !isSigned(`cookie ${name}`, payload, signature)) return undefined;
      const [expiresAt, value] = JSON.parse(Buffer.from(payload, "base64url").toString()) as [number, Value];
      return expiresAt > Date.now() ? value : undefined;
    },
    write(request, value) {
      const payload = Buffer.from(JSON.stringify([Date.now() + ttlMs, value])).toString("base64url");
      return cookie.write(request, `${payload}.${sign(`cookie ${name}`, payload)}`);
    },
    clear: cookie.clear,
  };
}
