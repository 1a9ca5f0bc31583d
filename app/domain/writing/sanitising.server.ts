import sanitizeHtml from "sanitize-html";
import { parseMarkup } from "~/platform/markup.server";
import { asWebAddress } from "../fields";
import { FIGURE_ID } from "./figures";
import { placeFigures } from "./placing-figures.server";

/** More than fit in a field, since a paste from Word loses most of its own. */
const MAX_TAGS = 40_000;
const BOLD = /font-weight:\s*(bold|[6-9]00)/i;
const ITALIC = /font-style:\s*italic/i;
const EMAIL_ADDRESS = /^[^\s@/:?]+@[^\s@/:.]+\.[^\s@/:]+$/;

const OPTIONS: sanitizeHtml.IOptions = {
  allowedTags:
    "p br strong em u s sub sup a ul ol li blockquote h2 h3 code pre hr table thead tbody tr th td figure".split(" "),
  allowedAttributes: {
    figure: ["data-artefact", "data-gap"],
    a: ["href", "rel"],
    ol: ["start"],
    th: ["colspan", "rowspan"],
    td: ["colspan", "rowspan"],
  },
  allowedSchemes: ["http", "https", "mailto"],
  nonTextTags: ["script", "style", "textarea", "option", "title", "head", "xml", "noscript", "template", "svg", "math"],
  nestingLimit: 20,
  transformTags: {
    div: "p",
    h1: "h2",
    h4: "h3",
    h5: "h3",
    h6: "h3",
    i: "em",
    del: "s",
    strike: "s",
    // Google Docs wraps all that is copied in a <b> that is not bold, and marks real emphasis with styled spans.
    b: (_name, { style = "" }) => plain(/font-weight:\s*(normal|400)/i.test(style) ? "span" : "strong"),
    span: (_name, { style = "" }) => plain(BOLD.test(style) ? "strong" : ITALIC.test(style) ? "em" : "span"),
    figure(_name, { "data-artefact": id = "", "data-gap": gap }): sanitizeHtml.Tag {
      if (FIGURE_ID.test(id)) return { tagName: "figure", attribs: { "data-artefact": id } };
      return gap ? { tagName: "figure", attribs: { "data-gap": gap } } : plain("span");
    },
    a(_name, { href = "" }) {
      const address = linkAddress(href.trim());
      return address ? { tagName: "a", attribs: { href: address, rel: "nofollow ugc noopener" } } : plain("span");
    },
  },
};

const WITHOUT_BLANKS: sanitizeHtml.IOptions = {
  ...OPTIONS,
  exclusiveFilter: ({ tag, text }) => /^(p|h2|h3|a)$/.test(tag) && text.trim() === "",
};

/** Parsing slows with each element that is left open, so this is asked first. It stops at the first tag too many. */
export function isSimpleEnough(html: string): boolean {
  return !parseMarkup(html, "html", MAX_TAGS).isCutShort;
}

/** HTML that is safe to put in a page. It is empty when no text or figure is left. */
export function sanitise(html: string): string {
  // A blank paragraph may hold a figure until that has been placed.
  const placed = /<figure/i.test(html) ? placeFigures(sanitizeHtml(html, OPTIONS)) : html;
  // The second pass untangles the paragraphs that nested <div>s have become.
  const clean = sanitizeHtml(sanitizeHtml(placed, WITHOUT_BLANKS), WITHOUT_BLANKS).trim();
  return clean.replace(/<(?!figure)[^>]*>/g, "").trim() === "" ? "" : clean;
}

function linkAddress(href: string): string | undefined {
  if (/^mailto:/i.test(href) || /^#stop-[a-z0-9]{1,40}$/.test(href)) return href;
  if (/^[/#]/.test(href)) return undefined;
  return EMAIL_ADDRESS.test(href) ? `mailto:${href}` : asWebAddress(href);
}

function plain(tagName: string): sanitizeHtml.Tag {
  return { tagName, attribs: {} };
}
