import { createHash, randomBytes, randomInt } from "node:crypto";

const ALPHABET = "abcdefghijklmnopqrstuvwxyz0123456789";
export const ID_LENGTH = 20;

/** 103 random bits, in characters that are safe in a URL, a file name and a host name's label. */
export function newId(): string {
  return Array.from({ length: ID_LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");
}

export function newToken(): string {
  return randomBytes(32).toString("base64url");
}

/** Tokens are stored as digests, so a copy of the database signs nobody in. */
export function digestOf(token: string): string {
  return createHash("sha256").update(token).digest("base64url");
}
