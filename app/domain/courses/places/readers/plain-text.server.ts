import { Parser } from "htmlparser2";

const MAX_MARKUP_LENGTH = 5000;
const INLINE = /^(a|b|i|u|s|em|strong|span|sub|sup|font)$/;

/** The words at the start of some HTML. */
export function plainText(html = ""): string {
  let text = "";
  const part = (name: string): void => {
    if (!INLINE.test(name)) text += " ";
  };
  const ontext = (more: string): void => {
    text += more;
  };
  new Parser({ ontext, onopentagname: part, onclosetag: part }).end(html.slice(0, MAX_MARKUP_LENGTH));
  return text.replace(/\s+/g, " ").trim();
}
