import { DomUtils, type parseDocument } from "htmlparser2";
import { PLACEHOLDER } from "./drawings.server";
import type { Drawing, Figure } from "./pieces.server";

type HtmlNode = ReturnType<typeof parseDocument>["children"][number];

export interface TextBlock {
  /** "p", "h1" to "h6", "title" or "caption". */
  role: string;
  html: string;
  text: string;
}

export interface Container {
  name: string;
  attributes: string;
  blocks: Block[];
}

export type Block = TextBlock | Container | Figure;

type Run = Omit<TextBlock, "role">;

const CONTAINERS = /^(ul|ol|li|table|thead|tbody|tr|th|td|blockquote)$/;
const PARAGRAPHS = /^(p|h\d)$/;

export const isText = (block: Block | undefined): block is TextBlock => !!block && "role" in block;
export const isContainer = (block: Block | undefined): block is Container => !!block && "blocks" in block;
export const isFigure = (block: Block | Run | undefined): block is Figure => !!block && "drawing" in block;

/** Splits each paragraph around its placeholders, which become figures. */
export function blocksOf(nodes: HtmlNode[], drawings: Map<string, Drawing>): Block[] {
  const blocks: Block[] = [];
  // A list item's own text is in no paragraph.
  let loose: HtmlNode[] = [];
  const addParagraph = (role: string, content: HtmlNode[]): void => {
    const parts = split(content, drawings);
    const figures = parts.filter(isFigure);
    for (const figure of figures) figure.isSideBySide = figures.length === 2 || figures.length === 3;
    for (const part of parts) {
      if (isFigure(part)) blocks.push(part);
      else if (part.text.trim())
        blocks.push({ role, html: trimmed(part.html), text: part.text.replace(/\s+/g, " ").trim() });
    }
  };

  for (const node of nodes) {
    if (!("attribs" in node) || !(CONTAINERS.test(node.name) || PARAGRAPHS.test(node.name))) {
      loose.push(node);
      continue;
    }
    addParagraph("p", loose);
    loose = [];
    if (PARAGRAPHS.test(node.name)) addParagraph(node.attribs.class ?? node.name, node.children);
    else {
      const attributes = written(node.attribs, ["colspan", "rowspan"]);
      const container = { name: node.name, attributes, blocks: blocksOf(node.children, drawings) };
      if (container.blocks.length > 0 || /^t[rhd]$/.test(node.name)) blocks.push(container);
    }
  }
  addParagraph("p", loose);
  return blocks;
}

/** Inline markup is closed before each figure and opened again after it. */
function split(nodes: HtmlNode[], drawings: Map<string, Drawing>): (Run | Figure)[] {
  const parts: (Run | Figure)[] = [];
  for (const part of nodes.flatMap((node) => partsOf(node, drawings))) {
    const last = parts.at(-1);
    if (!last || isFigure(last) || isFigure(part)) parts.push(part);
    else parts[parts.length - 1] = { html: last.html + part.html, text: last.text + part.text };
  }
  return parts;
}

function partsOf(node: HtmlNode, drawings: Map<string, Drawing>): (Run | Figure)[] {
  if (!("attribs" in node)) {
    return DomUtils.textContent(node)
      .split(PLACEHOLDER)
      .map((text, index) => {
        const drawing = index % 2 === 1 && drawings.get(text);
        return drawing ? { id: text, drawing, caption: "", isSideBySide: false } : plain(text);
      });
  }
  const { name, attribs, children } = node;
  if (name === "br") return [{ html: "<br>", text: " " }];
  if (name === "input") return [plain("checked" in attribs ? "☒" : "☐")];
  const parts = split(children, drawings);
  if (name === "a" && (attribs.href ?? "#").startsWith("#")) return parts;
  return parts.map((part) =>
    isFigure(part) || !part.text.trim()
      ? part
      : { ...part, html: `<${name}${written(attribs, ["href"])}>${part.html}</${name}>` },
  );
}

function plain(text: string): Run {
  return { html: escaped(text), text };
}

function written(attributes: Record<string, string>, names: string[]): string {
  return names.map((name) => (attributes[name] ? ` ${name}="${escaped(attributes[name])}"` : "")).join("");
}

function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;").replaceAll('"', "&quot;");
}

function trimmed(html: string): string {
  const lines = html.split("<br>");
  const hasContent = (line: string): boolean => line.trim() !== "";
  return lines
    .slice(lines.findIndex(hasContent), lines.findLastIndex(hasContent) + 1)
    .join("<br>")
    .trim();
}
