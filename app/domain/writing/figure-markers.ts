import { figureHtml, gapHtml } from "./figures";

/** In a textarea a figure is a line of its own, which can be moved or copied. What follows its id is only a reminder. */
const MARKER = /\[(?:figure:([\w-]{1,40})(?: [^\]\n]{0,300})?|gap: ([^\]\n]{1,500}))\]/g;

export function figureMarker(id: string, name = ""): string {
  return `[figure:${`${id} ${name.replace(/[\s[\]]+/g, " ").slice(0, 60)}`.toWellFormed().trim()}]`;
}

export function gapMarker(description: string): string {
  return `[gap: ${description}]`;
}

/** `nameOf` gives each figure its reminder. */
export function withMarkerNames(text: string, nameOf: (id: string) => string | undefined): string {
  return text.replace(MARKER, (marker, id) => (id ? figureMarker(id, nameOf(id)) : marker));
}

/** Figures as HTML and the text around them, in order. A line with no marker is one piece of text. */
export function splitAtMarkers(line: string): ({ html: string } | { text: string })[] {
  return line.split(MARKER).flatMap((part, index): ({ html: string } | { text: string })[] => {
    if (!part?.trim()) return [];
    return [index % 3 === 0 ? { text: part.trim() } : { html: index % 3 === 1 ? figureHtml(part) : gapHtml(part) }];
  });
}
