import { createHmac, timingSafeEqual } from "node:crypto";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { siteCache } from "./caches.server";
import { config } from "./config.server";
import { ID_LENGTH, newToken } from "./ids.server";
import { Refusal } from "./refusal";

export const siteSecret = siteCache(() => readOrCreate(join(config().dataDir, "secret")));

/** 132 bits of HMAC. The purpose keeps a signature made for one thing from passing as another's. */
export function sign(purpose: string, text: string): string {
  return createHmac("sha256", siteSecret()).update(`${purpose}\n${text}`).digest("base64url").slice(0, 22);
}

export function isSigned(purpose: string, text: string, signature: string): boolean {
  const [expected, given] = [Buffer.from(sign(purpose, text)), Buffer.from(signature)];
  return expected.length === given.length && timingSafeEqual(expected, given);
}

/**
 * A record's id with its signature, for a secret address. The secret is not in the database, and can still be shown again.
 * It is written in hex, since mail programs cut a link short at a closing `-` or `_`.
 */
export function tokenFor(purpose: string, id: string): string {
  return id + Buffer.from(sign(purpose, id), "base64url").toString("hex");
}

/** The id in such a token, if it is whole. */
export function idInToken(purpose: string, token: string): string | undefined {
  const id = token.slice(0, ID_LENGTH);
  return isSigned("token", token, sign("token", tokenFor(purpose, id))) ? id : undefined;
}

function readOrCreate(path: string): string {
  if (!existsSync(path)) {
    writeFileSync(`${path}.new`, `${newToken()}\n`, { mode: 0o600, flush: true });
    renameSync(`${path}.new`, path);
  }
  const stored = readFileSync(path, "utf8").trim();
  if (stored.length < 32)
    throw new Refusal(`The secret in ${path} is too short. Delete the file to have a new one made.`);
  return stored;
}
