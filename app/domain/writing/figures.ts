/**
 * Rich text holds an artefact as an empty element that names it, and marks what a paste could not bring with a gap.
 * Sanitised HTML writes both in exactly one way, so they can be found without parsing it.
 */
const FIGURE = /<figure data-artefact="([\w-]+)"><\/figure>/g;
const GAP = /<figure data-gap="[^"]*"><\/figure>/g;

export const FIGURE_ID = /^[\w-]{1,40}$/;
export const MAX_GAP_LENGTH = 200;

export function figureHtml(id: string): string {
  return `<figure data-artefact="${id}"></figure>`;
}

export function gapHtml(description: string): string {
  return `<figure data-gap="${gapText(description).replace(/[&<>"]/g, (one) => ENTITIES[one] ?? one)}"></figure>`;
}

/** On one line, and without the brackets that hold it in a textarea. */
export function gapText(description: string): string {
  const line = description.slice(0, 2 * MAX_GAP_LENGTH).replace(/[\s[\]]+/g, " ");
  return [...line.trim()].slice(0, MAX_GAP_LENGTH).join("").trim() || "Something";
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

export function figureIdsIn(html: string): string[] {
  return Array.from(html.matchAll(FIGURE), ([, id = ""]) => id);
}

/** `replacement` returns the HTML to stand in a figure's place, or nothing to leave it. */
export function replaceFigures(html: string, replacement: (id: string) => string | undefined): string {
  return html.replace(FIGURE, (figure, id) => replacement(id) ?? figure);
}

export function countGaps(html: string): number {
  return html.match(GAP)?.length ?? 0;
}

export function withoutGaps(html: string): string {
  return html.replace(GAP, "");
}
