import { AUTHORED_SRC, FROM_ROOT, type Prefixes, type Relay, safePolicy } from "./contract";
import { type CourseWindow, intercept, interceptSetter } from "./patching";

const LOADERS = ["Image", "Script", "Link", "Media", "Video", "Source", "Track", "IFrame", "Embed", "Object"];
const URL_ATTRIBUTES = ["src", "href", "poster", "data", "srcset"];
const STYLE_URL = /(url\(\s*["']?)(\/[^"')]*)/g;
const TAG = /<[a-z][^<>]*>/gi;
const ATTRIBUTE = /(\s([\w:-]+)=(["']))(.*?)(?=\3)/g;

/**
 * Puts the grant into the root-relative URLs that a course's scripts use. The Referer cannot be relied on for that:
 * WebKit trims it in a cross-site frame, and a page can turn it off or move its own address.
 */
export function keepUnderGrant(view: CourseWindow, root: URL, prefixes: Prefixes, relay?: Relay): void {
  function underGrant(given: unknown): unknown {
    const text = given instanceof view.URL ? given.href : given;
    if (typeof text !== "string") return given;
    const path = text.startsWith(`${root.origin}/`) ? text.slice(root.origin.length) : text;
    // The stage's own files, and any that already have a grant.
    if (!/^\/(?![/\\]|__stage__\/|[a-z]+\.[a-z0-9]{20}\.)/.test(path)) return given;
    if (!view.document.baseURI.startsWith(`${root.origin}/`)) return given;
    const [prefix, folder] = prefixes.find(([start]) => path.startsWith(start)) ?? ["/", FROM_ROOT];
    return root.href + folder + path.slice(prefix.length);
  }

  const inStyles = (css: string): string => css.replace(STYLE_URL, (_whole, opening, url) => opening + underGrant(url));

  /** A router may read a link's address, so links are left until they are followed. */
  function inAttribute(tag: string, name: string, value: unknown): unknown {
    if (name === "referrerpolicy") return safePolicy(String(value));
    if (name === "style") return inStyles(String(value));
    if (!URL_ATTRIBUTES.includes(name) || /^(a|area|base)$/.test(tag)) return value;
    if (name !== "srcset") return underGrant(value);
    return String(value).replace(/(^|[\s,])(\/[^\s,]+)/g, (_whole, before, url) => before + underGrant(url));
  }

  function forElement(element: Element, name: string, value: unknown): unknown {
    const changed = inAttribute(element.localName, name, value);
    if (element.localName === "script" && name === "src" && changed !== value)
      element.setAttribute(AUTHORED_SRC, String(value));
    return changed;
  }

  function inMarkup(html: unknown): unknown {
    if (typeof html !== "string" || !/=["']\/|url\(|referrerpolicy/i.test(html)) return html;
    return html.replace(TAG, (tag) => {
      const name = /\w+/.exec(tag)?.[0].toLowerCase() ?? "";
      return tag.replace(
        ATTRIBUTE,
        (_whole, opening, attribute, _quote, value) => opening + inAttribute(name, attribute.toLowerCase(), value),
      );
    });
  }

  function changeArgument(owner: object, name: string, index: number, change: (value: unknown) => unknown): void {
    intercept(owner, name, (proceed, args) => {
      if (index < args.length) args[index] = change(args[index]);
      return proceed();
    });
  }

  for (const name of ["fetch", "Request", "Worker", "Audio", "open"]) changeArgument(view, name, 0, underGrant);
  changeArgument(view.XMLHttpRequest.prototype, "open", 1, underGrant);
  changeArgument(view.Element.prototype, "insertAdjacentHTML", 1, inMarkup);
  for (const name of ["write", "writeln"]) changeArgument(view.Document.prototype, name, 0, inMarkup);
  changeArgument(view.Range.prototype, "createContextualFragment", 0, inMarkup);
  interceptSetter(view.Element.prototype, "innerHTML", inMarkup);
  const inRule = (css: unknown): unknown => (typeof css === "string" ? inStyles(css) : css);
  changeArgument(view.CSSStyleSheet.prototype, "insertRule", 0, inRule);
  changeArgument(view, "FontFace", 1, inRule);
  for (const kind of LOADERS) {
    const { prototype } = Reflect.get(view, `HTML${kind}Element`);
    for (const name of [...URL_ATTRIBUTES, "referrerPolicy"])
      interceptSetter(prototype, name, (value, element) => forElement(element, name.toLowerCase(), value));
  }
  intercept(view.Element.prototype, "setAttribute", (proceed, args, element) => {
    if (args.length > 1) args[1] = forElement(element as Element, String(args[0]).toLowerCase(), args[1]);
    return proceed();
  });
  intercept(view.Element.prototype, "setAttributeNS", (proceed, args, element) => {
    if (args.length > 2) args[2] = forElement(element as Element, String(args[1]).replace("xlink:", ""), args[2]);
    return proceed();
  });
  intercept(view.HTMLScriptElement.prototype, "getAttribute", (proceed, [name], script) =>
    name === "src" ? ((script as Element).getAttribute(AUTHORED_SRC) ?? proceed()) : proceed(),
  );

  // Styles have too many setters to stand in the way of, so they are put right once they have been set.
  const restyle = (element: Element): void => {
    const [style, sheet] = [element.getAttribute("style") ?? "", element.localName === "style" && element.textContent];
    if (style.includes("url(") && inStyles(style) !== style) element.setAttribute("style", style);
    if (sheet && inStyles(sheet) !== sheet) element.textContent = inStyles(sheet);
  };
  const onChanges: MutationCallback = (changes) => {
    for (const { target, addedNodes } of changes) {
      if (target instanceof view.Element) restyle(target);
      for (const added of addedNodes)
        if (added instanceof view.Element) [added, ...added.querySelectorAll('[style*="url("]')].forEach(restyle);
    }
  };
  if (relay)
    new view.MutationObserver(relay(onChanges)).observe(view.document, {
      subtree: true,
      childList: true,
      attributeFilter: ["style"],
    });

  view.addEventListener("click", (event) => {
    const link = event.composedPath().find((target) => target instanceof view.HTMLAnchorElement);
    if (link?.href && !event.defaultPrevented && underGrant(link.href) !== link.href)
      link.href = String(underGrant(link.href));
  });
}
