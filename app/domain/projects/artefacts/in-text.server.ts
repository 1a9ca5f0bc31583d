import { figureIdsIn, replaceFigures } from "../../writing/figures";
import { TEMPLATES, type Template } from "../process";
import type { ProjectText } from "../text.server";

/** A project's rich text, by the name of its form field. */
export function textsByField({ content, processDetails, impactSummary, phases }: ProjectText): Record<string, string> {
  return { content, process_details: processDetails, impact_summary: impactSummary, ...phases };
}

/** The fields that visitors see, in the page's order. */
export function shownFields(template: Template): string[] {
  return ["content", "process_details", ...TEMPLATES[template].phases.map(({ key }) => key), "impact_summary"];
}

/** For each id that the text holds, in the page's order, the first field to hold it. Other templates' phases come last. */
export function figuresInText(text: ProjectText, template: Template): Map<string, string> {
  const texts = textsByField(text);
  const fields = new Map<string, string>();
  for (const field of new Set([...shownFields(template), ...Object.keys(texts)]))
    for (const id of figureIdsIn(texts[field] ?? "")) if (!fields.has(id)) fields.set(id, field);
  return fields;
}

export function mapText(text: ProjectText, change: (html: string) => string): ProjectText {
  return {
    content: change(text.content),
    processDetails: change(text.processDetails),
    impactSummary: change(text.impactSummary),
    phases: Object.fromEntries(Object.entries(text.phases).map(([key, html]) => [key, change(html)])),
  };
}

export function withFiguresReplaced(text: ProjectText, replacements: Map<string, string>): ProjectText {
  return mapText(text, (html) => replaceFigures(html, (id) => replacements.get(id)));
}
