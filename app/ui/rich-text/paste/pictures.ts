import { bestAddress, lazySource, nameFrom } from "./addresses";
import { asUploadable, loadAddress } from "./loading";
import { FIGURE, findForeign, parseInertly, sizeOf, textOf, tidy, usefulAlt, webAddress } from "./markup";
import type { Pieces } from "./pieces";

const MAX_ICON_SIDE = 32;
/** A small picture in a document was put there by its author. */
const DOCUMENTS = "[class^='Mso'], .WACImageContainer, [id^='docs-internal-guid']";
const EMOJI = /^(?=.*(\p{Extended_Pictographic}|\p{RI}|\u20e3))[\p{Emoji}\p{Emoji_Component}]{1,16}$/u;

/** `copied` is the file that came with a picture that was copied alone. */
export function markPictures(body: HTMLElement, pieces: Pieces, copied?: File): void {
  for (const image of findForeign(body, "img")) image.replaceWith(replacementFor(image, pieces, copied));
  for (const element of findForeign(body, "[style*='url('], [data-bg]")) markBackground(element, pieces);
  for (const drawing of findForeign(body, "svg:not(svg svg)")) {
    const name = drawing.getAttribute("aria-label") ?? drawing.querySelector("desc")?.textContent;
    drawing.replaceWith(isIllustration(drawing) ? pieces.gap("A drawing", tidy(name)) : "");
  }
}

/** A `<noscript>` repeats the lazy picture or frame beside it, and is sometimes the only one with an address. */
export function resolveNoscripts(body: HTMLElement): void {
  for (const noscript of findForeign(body, "noscript")) {
    // A browser that runs scripts holds its content as text, and copies it so.
    const content = noscript.firstElementChild ? noscript : parseInertly(noscript.textContent ?? "");
    const spare = content.querySelector("img, iframe");
    const twin = [noscript.previousElementSibling, noscript.nextElementSibling]
      .map((beside) => (spare && beside?.matches(spare.localName) ? beside : beside?.querySelector("picture > img")))
      .find((beside) => spare && beside && isTwin(beside, spare));
    if (spare && twin && !bestAddress(twin)?.startsWith("http")) twin.replaceWith(spare);
    noscript.replaceWith(spare && !twin ? spare : "");
  }
}

function isTwin(shown: Element, spare: Element): boolean {
  const alt = shown.getAttribute("alt");
  return Boolean(lazySource(shown)) || !alt || !spare.getAttribute("alt") || alt === spare.getAttribute("alt");
}

function replacementFor(image: HTMLElement, pieces: Pieces, copied?: File): Node | string {
  const written = tidy(image.getAttribute("alt"));
  const alt = usefulAlt(written);
  if (copied) {
    const original = webAddress(image.getAttribute("src"), image);
    const name = original ? nameFrom(original) : copied.name;
    return pieces.file({ name, alt, address: original, load: () => asUploadable(copied, name) });
  }
  const isLarge = sizeOf(image).some((side) => side > 3 * MAX_ICON_SIDE);
  if (!isLarge && (EMOJI.test(written) || /emoji|smiley/i.test(image.className))) return written;
  if (isIconOrTracker(image) && !image.closest(DOCUMENTS)) return "";
  const address = bestAddress(image);
  return address ? markAddress(address, alt, pieces) : pieces.gap("A picture", alt);
}

function isIconOrTracker(element: HTMLElement): boolean {
  const sides = sizeOf(element).filter((side) => !Number.isNaN(side));
  const isPixel = sides.some((side) => side <= 2);
  // A lazy picture may have its placeholder's size.
  if (isPixel) return !lazySource(element);
  return sides.length > 0 && sides.every((side) => side <= MAX_ICON_SIDE);
}

function markBackground(element: HTMLElement, pieces: Pieces): void {
  const style = element.getAttribute("style") ?? "";
  const source =
    element.getAttribute("data-bg") ?? /background(?:-image)?\s*:[^;]*?url\(\s*(["']?)(.*?)\1\s*\)/i.exec(style)?.[2];
  // Behind a picture it is a placeholder, and behind a link or a list item, an icon.
  const isDecoration = element.matches("a, li, span, button") && textOf(element) !== "";
  const isPlaceholder = element.querySelector(FIGURE) && textOf(element) === "";
  if (!source || isDecoration || isPlaceholder || isIconOrTracker(element)) return;
  const address = /^data:/i.test(source) ? source : webAddress(source, element);
  const alt = usefulAlt(element.getAttribute("aria-label"));
  element.prepend(address ? markAddress(address, alt, pieces) : pieces.gap("A background picture", alt));
}

function markAddress(source: string, alt: string, pieces: Pieces): HTMLElement {
  const name = nameFrom(source);
  const address = source.startsWith("http") ? source : undefined;
  return pieces.file({ name, alt, address, load: () => loadAddress(source, name) });
}

function isIllustration(svg: HTMLElement): boolean {
  if (svg.closest("button, [role='button']")) return false;
  const given = sizeOf(svg).filter((side) => !Number.isNaN(side));
  const box = (svg.getAttribute("viewBox") ?? "")
    .split(/[\s,]+/)
    .slice(2)
    .map(Number);
  if (given.length === 0 && svg.closest("a, [aria-hidden='true']")) return false;
  return (given.length > 0 ? given : box).some((side) => side > 2 * MAX_ICON_SIDE);
}
