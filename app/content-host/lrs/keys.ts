import { isSigned, sign } from "~/platform/secret.server";

/** What a course's `Authorization` header stands for. */
export interface TokenClaims {
  registration: string;
  part: number;
  sessionId: string;
}

export function launchKey(courseId: string, registration: string): string {
  return `${courseId}/${registration}`;
}

/** In the shape of HTTP Basic credentials, which some content takes apart. */
export function writeToken(courseId: string, { registration, part, sessionId }: TokenClaims): string {
  const name = [registration, part, sessionId].join(".");
  return Buffer.from(`${name}:${sign("lrs", `${courseId} ${name}`)}`).toString("base64");
}

export function readToken(courseId: string, authorization = ""): TokenClaims | undefined {
  const token = authorization.replace(/^(Basic(\s|\+|%20)+)+/i, "");
  const [name = "", signature = ""] = Buffer.from(token, "base64").toString().split(":");
  const [registration = "", part = "", sessionId = ""] = name.split(".");
  return isSigned("lrs", `${courseId} ${name}`, signature)
    ? { registration, part: Number(part), sessionId }
    : undefined;
}
