import { FIGURE, findForeign, textOf, tidy } from "./markup";
import type { PastedPiece, Pieces } from "./pieces";

const WORD_CAPTIONS = ".MsoCaption, p:has([data-ccp-parastyle='caption' i])";
const WEB_CAPTIONS = "figcaption, .wp-caption-text, .gallery-caption, .image-caption, .imageCaption, p.caption";
const GALLERIES = "[class*='gallery' i], [class*='column-list'], [class*='column_list'], .wp-block-columns, .sqs-row";
const PARAGRAPHS = "p, div, li, td, th, figure, h1, h2, h3, h4, h5, h6, blockquote, body";

/** A caption that no picture or frame takes stays in the text. */
export function moveCaptions(body: HTMLElement, pieces: Pieces): void {
  for (const caption of findForeign(body, `${WORD_CAPTIONS}, ${WEB_CAPTIONS}`)) {
    if (!body.contains(caption) || !textOf(caption)) continue;
    const piece = figuresFor(caption, body)
      .map((figure) => pieces.of(figure))
      .find((one) => one && (one.kind === "gap" || !one.caption));
    if (!piece || piece.kind === "gap") continue;
    for (const line of caption.querySelectorAll("p, div, br")) line.after(" ");
    piece.caption = textOf(caption);
    caption.replaceWith(...caption.querySelectorAll(FIGURE));
  }
}

/** The nodes that it may belong to, likeliest first. */
function figuresFor(caption: HTMLElement, body: HTMLElement): (Node | null | undefined)[] {
  const inner = caption.querySelector(FIGURE);
  if (inner) return [inner];
  const isWords = caption.matches(WORD_CAPTIONS);
  if (isWords && /^Table\b/.test(textOf(caption))) return [];

  const cell = caption.closest<HTMLTableCellElement>("td, th");
  if (cell && !cell.querySelector(FIGURE)) {
    return [cell.parentElement?.previousElementSibling?.children[cell.cellIndex]?.querySelector(FIGURE)];
  }
  const figure = caption.closest("figure");
  const scope = figure ?? cell ?? body;
  const before = contentBeside(caption, scope, "previousSibling");
  return isWords || figure ? [before, contentBeside(caption, scope, "nextSibling")] : [before];
}

/** The nearest figure or text in that direction. */
function contentBeside(start: Node, scope: Node, direction: "previousSibling" | "nextSibling"): Node | undefined {
  for (let node: Node | null = start; node && node !== scope; node = node.parentNode) {
    for (let beside = node[direction]; beside; beside = beside[direction]) {
      const found = contentOf(beside).at(direction === "previousSibling" ? -1 : 0);
      if (found) return found;
    }
  }
  return undefined;
}

function contentOf(node: Node): Node[] {
  if (node instanceof Text) return tidy(node.data) ? [node] : [];
  if (!(node instanceof Element)) return [];
  return node.matches(FIGURE) ? [node] : [...node.childNodes].flatMap(contentOf);
}

export function placeSideBySide(body: HTMLElement, pieces: Pieces): void {
  for (const table of findForeign(body, "table").reverse()) {
    if (textOf(table) || !table.querySelector(FIGURE)) continue;
    for (const row of table.querySelectorAll("tr")) markRow(pieces.within(row));
    table.replaceWith(...table.querySelectorAll(FIGURE));
  }
  for (const group of findForeign(body, `${GALLERIES}, [style*='flex'], [style*='grid']`)) {
    const row = pieces.within(group);
    const isRow = /flex|grid/.test(group.style.display) && !group.style.flexDirection.startsWith("column");
    const hasOnlyPictures = contentOf(group).every(
      (node) => pieces.of(node) || node.parentElement?.closest(WEB_CAPTIONS),
    );
    if (hasOnlyPictures && (group.matches(GALLERIES) || (isRow && row.length <= 3))) markRow(row);
  }
  const paragraphs = [...body.querySelectorAll(FIGURE)].map((figure) => figure.parentElement?.closest(PARAGRAPHS));
  for (const paragraph of new Set(paragraphs)) {
    if (!paragraph || (!paragraph.matches("p") && paragraph.querySelector("p, div, li"))) continue;
    const row = pieces.within(paragraph);
    if (row.length <= 3 && paragraph !== body) markRow(row);
  }
}

function markRow(row: PastedPiece[]): void {
  if (row.length < 2) return;
  for (const piece of row) if (piece.kind === "file") piece.isSideBySide = true;
}
