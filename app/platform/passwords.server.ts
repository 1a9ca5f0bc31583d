import { hash, verify } from "@node-rs/argon2";

/** Argon2id at the library's defaults: 19 MiB, two passes. NFKC lets any keyboard type the same password. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize("NFKC"));
}

let decoy: Promise<string> | undefined;

/** With no hash it takes as long and fails, so timing does not show whether an account exists. */
export async function passwordMatches(stored: string | null | undefined, password: string): Promise<boolean> {
  decoy ??= hash("decoy");
  const matches = await verify(stored ?? (await decoy), password.normalize("NFKC"));
  return matches && Boolean(stored);
}
