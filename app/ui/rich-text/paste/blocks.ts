import { appendEmphasised, type Emphasis, emphasisInside } from "./emphasis";
import { FIGURE, textOf, tidy } from "./markup";

const PARAGRAPHS =
  "p, div, section, article, main, header, footer, aside, nav, figure, figcaption, caption, address, center, " +
  "details, summary, dl, dt, dd, form, fieldset, li, h2, h3";
const KEPT_ATTRIBUTES = ["start", "colspan", "rowspan", "data-level", "data-list"];

/** Writes the content afresh in the editor's own elements, so that a figure is never inside a paragraph or a wrapper. */
export function rewriteAsBlocks(body: HTMLElement): HTMLElement {
  const root = body.ownerDocument.createElement("div");
  writeBlocks([...body.childNodes], root, {});
  return root;
}

function writeBlocks(nodes: Node[], target: HTMLElement, inherited: Emphasis): void {
  const create = (name: string): HTMLElement => target.ownerDocument.createElement(name);
  let open: HTMLElement | undefined;
  // Spaces and line breaks are held back until more text follows, so that no block starts or ends with them.
  let held: [string | Node, Emphasis][] = [];
  const close = (): void => {
    open = undefined;
    held = [];
  };

  const writeText = (text: string, name: string, emphasis: Emphasis): void => {
    if (open && !tidy(text)) held.push([" ", emphasis]);
    if (!tidy(text)) return;
    const collapsed = text.replace(/[ \t\r\n]+/g, " ");
    const words = (open ? collapsed : collapsed.trimStart()).trimEnd();
    open ??= target.appendChild(create(name));
    for (const [content, its] of [...held, [words, emphasis] as const]) appendEmphasised(open, content, its);
    held = /\s$/.test(collapsed) ? [[" ", emphasis]] : [];
  };

  const visit = (node: Node, name: string, outer: Emphasis): void => {
    if (node instanceof Text) {
      const keepsLines = node.parentElement?.style.whiteSpace.startsWith("pre");
      for (const [index, line] of (keepsLines ? node.data.split("\n") : [node.data]).entries()) {
        if (index > 0 && open) held.push([create("br"), outer]);
        if (line) writeText(line, name, outer);
      }
    } else if (!(node instanceof HTMLElement) || isHidden(node)) return;
    else if (node.localName === "br") {
      if (open) held.push([create("br"), outer]);
    } else if (node.matches(`${FIGURE}, ul, ol, table, blockquote, pre, hr`)) {
      close();
      writeStructure(node, target, outer);
    } else {
      const isBlock = node.matches(PARAGRAPHS);
      const emphasis = emphasisInside(node, outer);
      if (isBlock) close();
      for (const child of node.childNodes) visit(child, node.matches("h2, h3") ? node.localName : name, emphasis);
      if (isBlock) close();
    }
  };
  for (const node of nodes) visit(node, "p", inherited);
}

function writeStructure(source: HTMLElement, target: HTMLElement, emphasis: Emphasis): void {
  if (source.matches(FIGURE)) return void target.append(source.cloneNode(true));
  if (source.matches("hr")) return void target.append(emptyCopy(source));
  if (!textOf(source) && !source.querySelector(FIGURE)) return;

  const copy = emptyCopy(source);
  if (source instanceof HTMLTableElement) {
    if (source.caption) writeBlocks([source.caption], target, emphasis);
    writeRows(source, copy, emphasis);
  } else if (source.matches("ul, ol")) writeItems(source, copy, emphasis);
  else if (source.matches("blockquote")) writeBlocks([...source.childNodes], copy, emphasis);
  else {
    for (const lineBreak of source.querySelectorAll("br")) lineBreak.replaceWith("\n");
    copy.textContent = source.textContent;
  }
  if (copy.hasChildNodes()) target.append(copy);
  if (source.matches("pre")) target.append(...source.querySelectorAll(FIGURE));
}

function writeItems(source: HTMLElement, list: HTMLElement, emphasis: Emphasis): void {
  for (const child of source.childNodes) {
    // Google Docs puts a nested list beside its item, not in it.
    const isNested = child instanceof Element && child.matches("ul, ol");
    const item =
      (isNested && list.querySelector<HTMLElement>(":scope > li:last-child")) || list.ownerDocument.createElement("li");
    writeBlocks([child], item, emphasis);
    if (item.hasChildNodes()) list.append(item);
  }
}

function writeRows(source: HTMLTableElement, table: HTMLElement, emphasis: Emphasis): void {
  const body = table.appendChild(table.ownerDocument.createElement("tbody"));
  for (const row of source.rows) {
    const copy = body.appendChild(emptyCopy(row));
    for (const cell of row.cells) {
      const inside = cell.localName === "td" ? emphasisInside(cell, emphasis) : emphasis;
      writeBlocks([...cell.childNodes], copy.appendChild(emptyCopy(cell)), inside);
    }
  }
}

function emptyCopy(source: HTMLElement): HTMLElement {
  const copy = source.ownerDocument.createElement(source.localName);
  for (const name of KEPT_ATTRIBUTES) {
    const value = source.getAttribute(name);
    if (value !== null) copy.setAttribute(name, value);
  }
  return copy;
}

/** A slideshow hides most of its pictures, and those are still wanted. */
function isHidden(element: HTMLElement): boolean {
  const isUnseen = element.hidden || element.style.display === "none";
  return isUnseen && !element.matches(FIGURE) && !element.querySelector(FIGURE);
}
