import { normalise } from "~/platform/unicode";
import { paragraphs } from "../fields";
import { replaceFigures, withoutGaps } from "./figures";
import { fromPlainText } from "./plain-text.server";
import { isSimpleEnough, sanitise } from "./sanitising.server";

export const MAX_HTML_LENGTH = 100_000;
/** A paste from Word is many times longer than what is left of it. */
const MAX_UNSANITISED_LENGTH = 600_000;
const LOOKS_LIKE_HTML = /<\/[a-z][^<>]*>|<(p|br|hr|img|li|div|script|svg|iframe|figure)\b[^<>]*>/i;

/** Takes HTML, or plain text whose paragraphs are kept. */
export function richText(label: string, max = MAX_HTML_LENGTH) {
  const tooLong = `${label} is too long: it can hold ${max.toLocaleString("en-US")} characters, formatting included.`;
  return (
    paragraphs(label, (MAX_UNSANITISED_LENGTH * max) / MAX_HTML_LENGTH)
      .transform((given) => (LOOKS_LIKE_HTML.test(given) ? given : fromPlainText(given)))
      .refine(isSimpleEnough, {
        message: `${label} has more formatting than can be read. Paste it in parts, or as plain text.`,
        abort: true,
      })
      .transform(sanitise)
      // Marks that were written as entities can double when it is next saved, and it must still fit then.
      .refine((html) => html.length <= max && normalise(html).length <= max, tooLong)
  );
}

/** For text that belongs to no project, and so has no figures. It is short enough to be read on the main thread. */
export function shortRichText(label: string) {
  return richText(label, 20_000).transform((html) => withoutGaps(replaceFigures(html, () => "")));
}

/** Without scripts, each rich-text field arrives as its earlier HTML and, in `<name>_text`, the textarea's text. */
export function mergeTextareas(input: unknown): unknown {
  if (typeof input !== "object" || input === null) return input;
  const fields: Record<string, unknown> = { ...input };
  for (const [textName, text] of Object.entries(fields)
    .filter(([name]) => name.endsWith("_text"))
    .slice(0, 20)) {
    const name = textName.slice(0, -"_text".length);
    const earlier = fields[name] ?? "";
    if (typeof text !== "string" || typeof earlier !== "string") continue;
    // Either of these is then refused by the field's own rule.
    if (text.length > MAX_UNSANITISED_LENGTH) fields[name] = text;
    else if (earlier.length <= MAX_UNSANITISED_LENGTH && isSimpleEnough(earlier))
      fields[name] = fromPlainText(text, sanitise(earlier));
  }
  return fields;
}
