import { DomUtils, parseDocument } from "htmlparser2";
import { type Block, blocksOf, type Container, isContainer, isFigure, isText, type TextBlock } from "./blocks.server";
import type { Drawing, Figure } from "./pieces.server";

/** Turns mammoth's HTML, with its placeholders, into the text and its figures in reading order. */
export function arrange(
  html: string,
  drawings: Map<string, Drawing>,
): { title: string; html: string; figures: Figure[] } {
  const document = parseDocument(html);
  const isLinkBackFromNote = ({ attribs }: { attribs: Record<string, string> }): boolean =>
    /^#(foot|end)note-ref-/.test(attribs.href ?? "");
  for (const link of DomUtils.findAll(isLinkBackFromNote, document.children)) DomUtils.removeElement(link);

  const blocks = tidy(blocksOf(document.children, drawings));
  const leaves = leavesOf(blocks);
  const titled = leaves.filter(isText).find(({ role }) => role === "title");
  const headings = leaves.filter(isText).filter(({ role }) => /^h\d$/.test(role));
  const sectionLevel = sectionLevelOf(headings.map(({ role }) => Number(role[1])));

  const write = (block: Block): string => {
    if (isFigure(block)) return `<figure data-artefact="${block.id}"></figure>`;
    if (isContainer(block))
      return `<${block.name}${block.attributes}>${block.blocks.map(write).join("")}</${block.name}>`;
    const level = block.role === "title" ? 1 : Number(block.role[1]);
    const name = level ? (level <= sectionLevel ? "h2" : "h3") : "p";
    return block === titled ? "" : `<${name}>${block.html}</${name}>`;
  };
  return {
    title: (titled ?? headings[0])?.text ?? "",
    html: blocks.map(write).join(""),
    figures: leaves.filter(isFigure),
  };
}

/** The deepest level that becomes h2. A lone first level above two more is the document's title. */
function sectionLevelOf(levels: number[]): number {
  const firsts = levels.filter((level) => level === 1).length;
  const hasTitle = firsts === 1 && levels.includes(2) && levels.some((level) => level > 2);
  return firsts > 0 && !hasTitle ? 1 : 2;
}

function tidy(blocks: Block[]): Block[] {
  return moveCaptions(
    blocks.flatMap((block): Block[] => {
      if (!isContainer(block)) return [block];
      block.blocks = tidy(block.blocks);
      return block.name === "table" ? unlessLayout(block) : [block];
    }),
  );
}

/** A caption belongs to the figure above it, or else to the one below. One that neither takes stays in the text. */
function moveCaptions(blocks: Block[]): Block[] {
  return blocks.filter((block, index) => {
    if (!isCaption(block)) return true;
    const figure = [blocks[index - 1], blocks[index + 1]].filter(isFigure).find(({ caption }) => !caption);
    return !figure || !giveCaption(figure, block);
  });
}

function giveCaption(figure: Figure, { text }: TextBlock): boolean {
  figure.caption = text;
  return figure.drawing.kind !== "gap";
}

/** A table of pictures alone, perhaps with their captions in the row below, gives way to them. */
function unlessLayout(table: Container): Block[] {
  const leaves = leavesOf([table]);
  if (!leaves.some(isFigure) || !leaves.every((leaf) => isFigure(leaf) || isCaption(leaf))) return [table];

  const rows = table.blocks
    .filter(isContainer)
    .flatMap((part) => (part.name === "tr" ? [part] : part.blocks.filter(isContainer)))
    .map((row) => row.blocks.map((cell) => leavesOf([cell])));
  return rows.flatMap((cells, index) => {
    const figures = cells.flat().filter(isFigure);
    for (const figure of figures) figure.isSideBySide ||= figures.length > 1;
    return cells.flatMap((cell, column) =>
      cell.filter((leaf) => {
        const above = rows[index - 1]?.[column]?.at(-1);
        return !(isCaption(leaf) && isFigure(above) && !above.caption && giveCaption(above, leaf));
      }),
    );
  });
}

function isCaption(block: Block): block is TextBlock & { role: "caption" } {
  return isText(block) && block.role === "caption" && !/^Table\b/.test(block.text);
}

function leavesOf(blocks: Block[]): Block[] {
  return blocks.flatMap((block) => (isContainer(block) ? leavesOf(block.blocks) : [block]));
}
