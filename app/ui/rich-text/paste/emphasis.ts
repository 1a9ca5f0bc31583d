/** The inline markup in force at some place. */
export interface Emphasis {
  href?: string;
  strong?: boolean;
  em?: boolean;
  u?: boolean;
  s?: boolean;
  sub?: boolean;
  sup?: boolean;
  code?: boolean;
}

const TAGS = ["strong", "em", "u", "s", "sub", "sup", "code"] as const;

/** A style overrules a tag, since Google Docs wraps all that is copied in a `<b>` that is not bold. */
export function emphasisInside(element: HTMLElement, outer: Emphasis): Emphasis {
  const { fontWeight, fontStyle, textDecoration, textDecorationLine, verticalAlign } = element.style;
  const lines = `${textDecoration} ${textDecorationLine}`;
  const is = (...names: string[]): boolean => names.includes(element.localName);
  const href = is("a") ? element.getAttribute("href")?.trim() : undefined;
  return {
    href: href && !/^(#|(javascript|data|file|vbscript):)/i.test(href) ? href : outer.href,
    strong: /^(bold|normal|\d)/.test(fontWeight)
      ? /^(bold|[6-9]00)/.test(fontWeight)
      : outer.strong || is("b", "strong"),
    em: /^(italic|normal)/.test(fontStyle) ? fontStyle === "italic" : outer.em || is("i", "em"),
    u: outer.u || is("u") || lines.includes("underline"),
    s: outer.s || is("s", "del", "strike") || lines.includes("line-through"),
    sub: outer.sub || is("sub") || verticalAlign === "sub",
    sup: outer.sup || is("sup") || verticalAlign === "super",
    code: outer.code || is("code", "kbd"),
  };
}

export function appendEmphasised(block: HTMLElement, content: string | Node, emphasis: Emphasis): void {
  const { href } = emphasis;
  // Headings are bold and links are underlined already.
  const isImplied = (tag: string): boolean => (tag === "strong" ? block.localName !== "p" : tag === "u" && !!href);
  let parent: Element = block;
  for (const tag of [...(href ? ["a"] : []), ...TAGS.filter((one) => emphasis[one] && !isImplied(one))]) {
    const last = parent.lastChild;
    const continues =
      last instanceof Element && last.localName === tag && (tag !== "a" || last.getAttribute("href") === href);
    parent = continues ? last : parent.appendChild(block.ownerDocument.createElement(tag));
    if (tag === "a" && href) parent.setAttribute("href", href);
  }
  parent.append(content);
}
