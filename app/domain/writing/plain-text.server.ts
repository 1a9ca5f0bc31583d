import render from "dom-serializer";
import { parseDocument } from "htmlparser2";
import { figureMarker, gapMarker, withMarkerNames } from "./figure-markers";
import { formatParagraphs } from "./formatting";
import { reshaped } from "./reshaping";

type Node = ReturnType<typeof parseDocument>["children"][number];

interface Block {
  html: string;
  text: string;
}

const BLOCK_TAGS = /^(p|h2|h3|ul|ol|blockquote|pre|hr|table|figure)$/;

/** Sanitised HTML as a textarea shows it: a blank line between paragraphs, and a dash or number before list items. */
export function toPlainText(html: string): string {
  return blocksOf(html)
    .map(({ text }) => text)
    .join("\n\n");
}

export function toPlainTexts(html: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(html).map(([name, one]) => [name, toPlainText(one)]));
}

/** The way back. Each paragraph that still reads as it does in `earlierHtml` keeps its formatting from there. */
export function fromPlainText(text: string, earlierHtml = ""): string {
  const paragraphs = paragraphsOf(withMarkerNames(text, () => undefined));
  const earlier = blocksOf(earlierHtml);
  if (paragraphs.join("\n\n") === earlier.map((block) => block.text).join("\n\n")) return earlierHtml;

  const formatted = new Map(earlier.map((block) => [block.text, block.html]));
  const [kept, places] = [new Set(paragraphs), new Map(earlier.map((block, index) => [block.text, index]))];
  let next = 0;
  for (const paragraph of paragraphs) {
    const replaced = earlier[next];
    if (places.has(paragraph)) next = (places.get(paragraph) ?? 0) + 1;
    else if (replaced && !kept.has(replaced.text)) {
      const html = reshaped(paragraph, replaced);
      if (html) formatted.set(paragraph, html);
      next++;
    }
  }
  return formatParagraphs(paragraphs, formatted);
}

function paragraphsOf(text: string): string[] {
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  return lines
    .join("\n")
    .split(/\n{2,}/)
    .map((paragraph) => paragraph.trim())
    .filter(Boolean);
}

/** Loose text between blocks counts as a paragraph. */
function blocksOf(html: string): Block[] {
  const groups: Node[][] = [[]];
  for (const node of parseDocument(html).children) {
    if ("name" in node && BLOCK_TAGS.test(node.name)) groups.push([node], []);
    else groups.at(-1)?.push(node);
  }
  return groups
    .map((nodes, index) => {
      const markup = render(nodes, { encodeEntities: "utf8" });
      return {
        html: index % 2 ? markup : `<p>${markup}</p>`,
        text: paragraphsOf(nodes.map((node) => textOf(node)).join("")).join("\n"),
      };
    })
    .filter(({ text }) => text !== "");
}

/** `marker` is what stands before the node if it is a list item. */
function textOf(node: Node, marker = "-"): string {
  if (node.type === "text") return node.data.replace(/\s+/g, " ");
  if (!("attribs" in node)) return "";
  if (node.name === "figure") {
    const { "data-artefact": id, "data-gap": gap = "" } = node.attribs;
    return `\n${id ? figureMarker(id) : gapMarker(gap)}\n`;
  }
  let count = (Number(node.attribs.start) || 1) - 1;
  const inner = node.children
    .map((child) => textOf(child, node.name === "ol" && "attribs" in child ? `${++count}.` : "-"))
    .join("");
  if (node.name === "br") return "\n";
  if (node.name === "hr") return "* * *";
  if (node.name === "td" || node.name === "th") return `${inner.trim()}  `;
  if (node.name !== "li") return BLOCK_TAGS.test(node.name) || node.name === "tr" ? `\n${inner}\n` : inner;
  return `\n${marker} ${inner.trim()}\n`;
}
