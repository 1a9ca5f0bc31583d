import { escaped } from "./formatting";

/**
 * A textarea cannot show that a block is a heading, a quotation or a table. This gives edited text the shape of the
 * block that it replaces, where it plainly still fits.
 */
export function reshaped(text: string, earlier: { html: string; text: string }): string | undefined {
  const [, tag] = /^<(h2|h3|blockquote|table)>/.exec(earlier.html) ?? [];
  if (!tag || /\[(figure|gap):/.test(text)) return undefined;
  if (tag === "table") return asTable(text, earlier.html.includes("<th"));
  if (text.includes("\n") || text.length > 2 * earlier.text.length + 30) return undefined;
  return tag === "blockquote"
    ? `<blockquote><p>${escaped(text)}</p></blockquote>`
    : `<${tag}>${escaped(text)}</${tag}>`;
}

/** Two spaces stand between cells. */
function asTable(text: string, hasHeadings: boolean): string | undefined {
  const rows = text.split("\n").map((line) => line.split(/ {2,}|\t/));
  if (!rows.some((cells) => cells.length > 1)) return undefined;
  const html = rows.map((cells, index) => {
    const tag = index === 0 && hasHeadings ? "th" : "td";
    return `<tr>${cells.map((cell) => `<${tag}>${escaped(cell)}</${tag}>`).join("")}</tr>`;
  });
  return `<table><tbody>${html.join("")}</tbody></table>`;
}
