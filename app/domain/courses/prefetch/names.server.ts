import { descendantsOf, parseMarkup, type Tag } from "~/platform/markup.server";
import { redirectsOf } from "../reading/page.server";
import { FONT, PICTURE, RANK, type Rank, type Wanted, withoutQuery } from "./wanted";

/** A long page's later pictures are not on its first screen. */
const FIRST_PICTURES = 8;
const MAX_NAMES = 50_000;
const LOADED_LINK = /\b(stylesheet|modulepreload|preload)\b/i;
const STYLE_URL =
  /(?:url\(\s{0,20}|@import\s{0,20}(?=["']))(?:"([^"\n]{1,500})"|'([^'\n]{1,500})'|([^\s"'()]{1,500})\s{0,20}\))/gi;
const STYLE_COMMENT = /\/\*[\s\S]*?(\*\/|$)/g;
/** The closing quote is left for the next match, so a stray apostrophe cannot turn every later string inside out. */
const QUOTED = /["'`(]([^"'`()<>{}\\\n]{3,200})(?=["'`)\\])/g;

/** What a page loads as it opens. `base` is its `<base>`'s address, if it has one. */
export function namesInPage(html: string): { names: Wanted[]; base: string | undefined } {
  const page = parseMarkup(html, "html");
  const names: Wanted[] = [];
  let pictures = 0;
  const add = (url: string | undefined, rank: Rank): void => {
    if (url) names.push({ url, rank: rank === RANK.picture && ++pictures > FIRST_PICTURES ? RANK.guess : rank });
  };

  function visit(tag: Tag): void {
    const { name, attributes, text } = tag;
    if (name === "noscript" || name === "template" || names.length > MAX_NAMES) return;
    if (name === "script" && !("nomodule" in attributes)) add(attributes.src, RANK.code);
    if (name === "script" || attributes.onload)
      for (const one of namesInScript(attributes.onload ?? text)) names.push(one);
    if (name === "style") for (const one of namesInStyles(text)) names.push(one);
    if (name === "link" && LOADED_LINK.test(attributes.rel ?? "") && attributes.media !== "print")
      add(attributes.href, attributes.as === "image" ? RANK.picture : RANK.code);
    if (name === "iframe" || name === "frame")
      add(attributes.src, attributes.loading === "lazy" ? RANK.guess : RANK.code);
    // Which of several sources a browser takes depends on its screen.
    if (name === "img" && !attributes.srcset) add(attributes.src, RANK.picture);
    add(name === "image" ? attributes.href : (attributes.poster ?? attributes.background), RANK.picture);
    for (const url of urlsInStyles(attributes.style ?? "")) add(url, RANK.picture);
    if (name !== "picture") tag.children.forEach(visit);
  }
  visit(page);
  add(redirectsOf(page)[0], RANK.code);
  return { names, base: descendantsOf(page, "base")[0]?.attributes.href };
}

/** A style sheet's pictures are loaded only where their rule applies, and of a font's formats only the first that works. */
export function namesInStyles(css: string): Wanted[] {
  return css
    .replace(STYLE_COMMENT, "")
    .split("}", MAX_NAMES)
    .flatMap((rule) => {
      const urls = urlsInStyles(rule);
      const font = urls.find((url) => FONT.test(withoutQuery(url)));
      return urls.flatMap((url): Wanted[] => {
        if (/\.css$/i.test(withoutQuery(url))) return [{ url, rank: RANK.code }];
        if (font) return url === font ? [{ url, rank: RANK.extra }] : [];
        return PICTURE.test(withoutQuery(url)) ? [{ url, rank: RANK.guess }] : [];
      });
    });
}

/** Every string that could be a file's name. Nothing is evaluated, so a name that is put together is not found. */
export function namesInScript(code: string): Wanted[] {
  const strings = new Set<string>();
  for (const [, text = ""] of code.replaceAll("\\/", "/").matchAll(QUOTED))
    if (/[./]\w/.test(text) && strings.add(text).size > MAX_NAMES) break;
  return Array.from(strings, (url) => ({ url, rank: RANK.namedCode, isPartial: true }));
}

function urlsInStyles(css: string): string[] {
  return Array.from(css.matchAll(STYLE_URL), ([, double, single, bare]) => double ?? single ?? bare ?? "");
}
