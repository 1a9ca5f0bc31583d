import { KB } from "~/platform/format";
import type { RootUrls } from "./root-urls";

const MAX_LENGTH = 256 * KB;

/**
 * The page's own import map, with entries that send root-relative imports straight to their files. A redirect would
 * give a module a second URL, and it would run twice. `from` is the folder that the map's relative URLs start in.
 */
export function importMapFor(urls: RootUrls, from: string, own: string): string {
  if (own.length > MAX_LENGTH) return own;
  urls.from = from;
  const root = urls.relative("");
  try {
    const map = JSON.parse(own, (_key, value) => (typeof value === "string" ? urls.rewrite(value) : value));
    const learned = [...urls.prefixes].map(([prefix, folder]) => [prefix, urls.relative(folder)]);
    // Every URL starts with a slash, so those that are under the grant already must be mapped to themselves.
    const imports = { "/": urls.relative(urls.home), [root]: root, ...Object.fromEntries(learned), ...map.imports };
    return JSON.stringify({ ...map, imports }).replaceAll("<", "\\u003c");
  } catch {
    // The browser will not read it either.
    return own;
  }
}
