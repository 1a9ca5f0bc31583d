/** A library.json's `addTo`, as its author wrote it. */
export interface AddTo {
  content?: { types?: ({ text?: { regex?: unknown } } | null)[] };
}

const CLOSING: Record<string, string> = { "(": ")", "[": "]", "{": "}", "<": ">" };
/** These mean something in PHP, and JavaScript would take them for something else. */
const PHP_ESCAPE = /[AaCEeGgHhKNPpQRVvXZz]|x\{/;

/**
 * H5P's rule: an add-on applies when one of its patterns matches any text in the content. It runs in the visitor's
 * browser, where the package's own scripts run too, so a pattern that never ends costs the server nothing.
 */
export function appliesTo(addTo: AddTo | undefined, content: unknown): boolean {
  const types = Object.values(addTo?.content?.types ?? {});
  return types.some((type) => {
    const pattern = type?.text?.regex;
    if (typeof pattern !== "string") return false;
    const regex = fromPhp(pattern);
    // H5P exports an add-on only with content that it matched, so a pattern that cannot be read here is trusted.
    return !regex || hasMatch(content, regex);
  });
}

function hasMatch(content: unknown, regex: RegExp): boolean {
  const values = [content];
  for (const value of values) {
    if (typeof value === "string" && regex.test(value)) return true;
    if (value && typeof value === "object") for (const inner of Object.values(value)) values.push(inner);
  }
  return false;
}

/** Nothing, if JavaScript would not read it as PHP's `preg_match` does. */
function fromPhp(written: string): RegExp | undefined {
  const pattern = written.trim();
  const opening = pattern.charAt(0);
  const end = pattern.lastIndexOf(CLOSING[opening] ?? opening);
  const [source, flags] = [pattern.slice(1, end), pattern.slice(end + 1)];
  const escapes = source.match(/\\(x\{|.)/gs) ?? [];
  const isPhpOnly = source.includes("[:") || escapes.some((one) => PHP_ESCAPE.test(one));
  if (end < 1 || /[a-z\d\\]/i.test(opening) || /[^imsu]/.test(flags) || isPhpOnly) return undefined;
  try {
    return new RegExp(source, flags);
  } catch {
    return undefined;
  }
}
