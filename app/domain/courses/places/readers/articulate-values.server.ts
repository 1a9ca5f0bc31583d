import { Parser } from "htmlparser2";
import { valueAt } from "../../reading/tools/tool";
import { MAX_PLACES } from "../place";

const MAX_TITLE_SOURCE = 4000;
/** Any other `<` is the author's own, as in "Using List<String>". */
const FORMATTING = /<\/?(p|span|font|b|i|u|em|strong|br|div|sub|sup)(\s[^<>]*)?\/?>/gi;

export function listAt(json: unknown, ...keys: string[]): unknown[] {
  const value = valueAt(json, ...keys);
  return Array.isArray(value) ? value.slice(0, 2 * MAX_PLACES) : [];
}

/** Titles are usually plain, but may have entities or formatting. */
export function plainTitle(title = ""): string {
  const bare = title
    .slice(0, MAX_TITLE_SOURCE)
    .replace(FORMATTING, (_tag, name) => (/^(p|br|div)$/i.test(name) ? " " : ""));
  let text = "";
  new Parser({ ontext: (part) => (text += part) }).end(bare.replaceAll("<", "&lt;"));
  return text.trim();
}
