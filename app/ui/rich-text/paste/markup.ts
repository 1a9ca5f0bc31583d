export const FIGURE = "figure[data-artefact]";

const GENERATED_ALT =
  /\s*(Description automatically generated( with [\w ]+ confidence)?|AI-generated content may be incorrect)\.?$/i;
const FILE_NAME =
  /^(([a-z]:\\|https?:\/\/|file:).*|(\S+ ){0,6}\S*\.(png|jpe?g|gif|webp|avif|svg|bmp|tiff?|heic|emf|wmf))$/i;

/**
 * Even an inert document reports `<style>` and `<base>` to the Content-Security-Policy. They are renamed to elements
 * that parse alike, which does no harm where the text is really inside an attribute or a comment.
 */
export function parseInertly(html: string): HTMLElement {
  const harmless = html
    .replace(/<(\/?)style(?=[\s/>])/gi, "<$1noframes")
    .replace(/<base(?=[\s/>])/gi, "<meta data-base");
  // Without the opening tag, a leading comment or <noscript> would land outside the body.
  const { head, body } = new DOMParser().parseFromString(`<body>${harmless}`, "text/html");
  head.append(...body.querySelectorAll("meta[data-base]"));
  return body;
}

export function withoutStyleElements(html: string): string {
  return html.replace(/<style[\s>][\s\S]*?(<\/style>|$)/gi, "");
}

/** Those that match, apart from any inside one of our own figures. */
export function findForeign(root: Element, selector: string): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(selector)].filter((element) => !element.closest(FIGURE));
}

export function textOf(node: Node): string {
  return tidy(node.textContent);
}

export function tidy(text: string | null | undefined): string {
  return (text ?? "").replace(/[\s\u200b\ufeff]+/g, " ").trim();
}

export function usefulAlt(text: string | null | undefined): string {
  const alt = tidy(text).replace(GENERATED_ALT, "");
  return FILE_NAME.test(alt) ? "" : alt;
}

/** An absolute http(s) address. A relative one needs `base`, or a `<base>` in what was pasted. */
export function webAddress(text: string | null | undefined, place: Element, base?: string): string | undefined {
  const address = text?.trim().replace(/^\/\//, "https://");
  if (!address) return undefined;
  const declared = place.ownerDocument.head.querySelector("meta[data-base]")?.getAttribute("href");
  try {
    const url = new URL(address, declared?.startsWith("http") ? declared : base);
    return /^https?:$/.test(url.protocol) ? url.href : undefined;
  } catch {
    return undefined;
  }
}

/** Width and height in pixels. One that is not given is NaN, which fails every comparison. */
export function sizeOf(element: HTMLElement): [number, number] {
  const side = (name: "width" | "height"): number =>
    pixels(element.style?.[name]) || pixels(element.getAttribute(name));
  return [side("width"), side("height")];
}

const PIXELS_PER: Record<string, number> = { "": 1, px: 1, pt: 4 / 3, in: 96, cm: 37.8, mm: 3.78, em: 16, rem: 16 };

function pixels(length: string | null | undefined): number {
  const [, amount, unit = ""] = /^([\d.]+)([a-z]*)$/.exec(length ?? "") ?? [];
  return Number(amount) * (PIXELS_PER[unit] ?? Number.NaN);
}
