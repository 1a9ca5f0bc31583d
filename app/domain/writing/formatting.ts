import { splitAtMarkers } from "./figure-markers";

const ITEM = /^(?:(?:[-*]|(\d{1,3})[.)])\s+|[•◦▪●]\s*(?=[^\s•◦▪●]))/;

/**
 * Plain paragraphs as HTML, except those that `formatted` already has. A list may follow a line of text directly, and
 * may have blank lines between its items.
 */
export function formatParagraphs(paragraphs: string[], formatted: Map<string, string>): string {
  const pieces: string[] = [];
  let lastNumber = 0;

  /** Reopens the last element, if it is a `tag`. */
  function reopen(tag: string): boolean {
    const last = pieces.at(-1);
    if (!last?.endsWith(`</${tag}>`)) return false;
    pieces[pieces.length - 1] = last.slice(0, -`</${tag}>`.length);
    return true;
  }

  function addLine(line: string, isFirst: boolean): void {
    const [marker = "", digits] = ITEM.exec(line) ?? [];
    const number = Number(digits);
    const item = `<li>${escaped(line.slice(marker.length))}</li>`;
    // Some people number every item 1, as Markdown allows.
    const follows = lastNumber > 0 && (number === lastNumber + 1 || (number === 1 && lastNumber === 1));
    if (marker && !digits) pieces.push(`${reopen("ul") ? "" : "<ul>"}${item}</ul>`);
    else if (digits && (!isFirst || follows) && reopen("ol")) pieces.push(`${item}</ol>`);
    else if (number === 1) pieces.push(`<ol>${item}</ol>`);
    else if (number === lastNumber + 1) pieces.push(`<ol start="${number}">${item}</ol>`);
    // Any other number is part of a sentence.
    else pieces.push(`${!isFirst && reopen("p") ? "<br>" : "<p>"}${escaped(line)}</p>`);
    if (digits && pieces.at(-1)?.endsWith("</ol>")) lastNumber = number;
  }

  function addLines(lines: string[]): void {
    for (const [index, line] of lines.entries()) {
      const parts = splitAtMarkers(line);
      for (const part of parts) {
        if ("html" in part) pieces.push(part.html);
        // An item that held only a figure leaves its dash behind.
        else if (parts.length === 1 || !/^(-|\d{1,3}\.)$/.test(part.text)) addLine(part.text, index === 0);
      }
    }
  }

  for (const paragraph of paragraphs) {
    const [html, lines] = [formatted.get(paragraph), paragraph.split("\n")];
    if (!html) addLines(lines);
    else pieces.push(html);
    if (html?.endsWith("</ol>")) lastNumber = Number(ITEM.exec(lines.at(-1) ?? "")?.[1] ?? 0);
  }
  return pieces.join("");
}

export function escaped(text: string): string {
  return text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
}
