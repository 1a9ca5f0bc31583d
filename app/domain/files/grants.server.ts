import { HOUR, MINUTE } from "~/platform/format";
import { isSigned, sign } from "~/platform/secret.server";
import type { Origins } from "../accounts/viewer";

const PURPOSES = ["play", "download", "file", "export"] as const;
const REASON_KINDS = ["public", "password", "session", "share", "review"] as const;

export type Purpose = (typeof PURPOSES)[number];

/** Why the grant was issued. `proof` is the password's stamp, or the id of the session, share link or review link. */
export interface Reason {
  kind: (typeof REASON_KINDS)[number];
  proof: string;
}

export interface Grant {
  purpose: Purpose;
  subjectId: string;
  reason: Reason;
  /** In milliseconds since 1970. Public grants do not expire. */
  expiresAt: number | null;
}

export const PUBLIC: Reason = { kind: "public", proof: "" };

const PRIVATE_GRANT_TTL = 12 * HOUR;
const EXPORT_GRANT_TTL = 5 * MINUTE;
/** Grants issued within one step are the same text, so a reload keeps the browser's cache. */
const EXPIRY_STEP = 10 * MINUTE;
const SHAPE = /^([a-z]+)\.([a-z0-9]{20})\.([a-z]+)(?:-([\w-]+))?\.([a-z0-9]+)\.([\w-]{22})$/;

/** The address, with its closing slash, under which the subject's files are served. */
export function grantUrl(origins: Origins, purpose: Purpose, subjectId: string, reason: Reason): string {
  const now = Date.now();
  const privateExpiry = purpose === "export" ? now + EXPORT_GRANT_TTL : now - (now % EXPIRY_STEP) + PRIVATE_GRANT_TTL;
  const expiresAt = reason.kind === "public" ? null : privateExpiry;
  const grant: Grant = { purpose, subjectId, reason, expiresAt };
  return `${origins.content.replace("*", hostLabel(grant))}/${writeGrant(grant)}/`;
}

/** Whether a course, which anyone can upload, could read such an address from a frame beside it. */
export function needsIsolation(origins: Origins, reason: Reason): boolean {
  return reason.kind !== "public" && !origins.content.includes("*");
}

/** What stands for the `*` of a wildcard content address. */
export function hostLabel({ purpose, subjectId }: Grant): string {
  return purpose === "play" ? subjectId : "files";
}

export function writeGrant({ purpose, subjectId, reason, expiresAt }: Grant): string {
  const why = reason.proof ? `${reason.kind}-${reason.proof}` : reason.kind;
  const text = [purpose, subjectId, why, Math.floor((expiresAt ?? 0) / 1000).toString(36)].join(".");
  return `${text}.${sign("grant", text)}`;
}

export function looksLikeGrant(token: string): boolean {
  return SHAPE.test(token);
}

/** Checks the signature and the expiry. Whether the reason still holds is for `openGrant` to say. */
export function readGrant(token: string): Grant | undefined {
  const [, purposeName, subjectId = "", kindName, proof = "", expiry = "", signature = ""] = SHAPE.exec(token) ?? [];
  const purpose = PURPOSES.find((known) => known === purposeName);
  const kind = REASON_KINDS.find((known) => known === kindName);
  if (!purpose || !kind || !isSigned("grant", token.slice(0, token.lastIndexOf(".")), signature)) return undefined;

  const expiresAt = Number.parseInt(expiry, 36) * 1000 || null;
  return expiresAt && expiresAt <= Date.now() ? undefined : { purpose, subjectId, reason: { kind, proof }, expiresAt };
}
