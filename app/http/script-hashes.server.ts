import { createHash } from "node:crypto";

export interface HashedPage {
  html: string;
  /** For `script-src`. */
  sources: string[];
}

/**
 * A page may be sent many times, so its policy names its scripts by their hashes. `marker` is the nonce that it was
 * rendered with. That is random and never sent, so only a script that we wrote can bear it, and only those are hashed.
 */
export function hashScripts(html: string, marker: string): HashedPage {
  const attribute = ` nonce="${marker}"`;
  const sources = [...html.matchAll(/<script\b([^>]*)>(.*?)<\/script>/gs)]
    .filter(([, attributes]) => attributes?.includes(attribute))
    .map(([, , script = ""]) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`);
  return { html: html.replaceAll(attribute, ""), sources };
}
