import { newId } from "~/platform/ids.server";
import { hashPassword, passwordMatches } from "~/platform/passwords.server";
import type { projects } from "~/platform/schema/projects";
import { embedFor } from "../providers/embeds";
import type { FigureEdits } from "./artefacts/figure-edits";
import type { ProjectChanges } from "./forms.server";
import { METRIC_NAMES } from "./impact";
import { measuresIn } from "./measure-fields";
import { ALL_PHASES } from "./process";
import type { ProjectText } from "./text.server";

export type Columns = Partial<typeof projects.$inferInsert>;

export function columnsFor(changes: ProjectChanges) {
  return {
    title: changes.title,
    description: changes.description,
    client: changes.client,
    role: changes.role,
    audience: changes.audience,
    kind: changes.kind,
    year: changes.year,
    url: changes.url,
    processTemplate: changes.process_template,
    measures: measuresIn(changes),
    impactMetrics: Object.fromEntries(
      METRIC_NAMES.filter((name) => changes[name] !== "").map((name) => [name, changes[name]]),
    ),
    impactTags: changes.impact_tags,
    tags: changes.tags,
    tools: changes.tools.length > 0 ? changes.tools : toolsBehind(changes.work_link),
    imageUrl: changes.project_image_held ? "" : changes.image_url,
    visibility: changes.visibility,
    allowDownload: changes.allow_download,
    membersSkipPassword: changes.members_skip_password,
  } satisfies Columns;
}

function toolsBehind(link: string): string[] {
  const tool = link && embedFor(link)?.tool;
  return tool ? [tool] : [];
}

function textFor(changes: ProjectChanges): ProjectText {
  const phases = ALL_PHASES.map(({ key }) => [key, Reflect.get(changes, key)]).filter(([, html]) => html);
  return {
    content: changes.content,
    processDetails: changes.process_details,
    impactSummary: changes.impact_summary,
    phases: Object.fromEntries(phases),
  };
}

/** The form's text, and what it says of the artefacts in it and beside it. */
export function figuresFor(changes: ProjectChanges) {
  const { work_file_held: file_held, work_link: url } = changes;
  const edits: FigureEdits = {
    ...changes.figure_edits,
    ...(file_held && { [file_held]: { file_held, place: "work" } }),
    ...(url && { [newId()]: { url, place: "work" } }),
  };
  return { text: textFor(changes), template: changes.process_template, edits };
}

/** A new hash locks everyone out again, so the same password keeps its old one. */
export async function passwordHashFor(changes: ProjectChanges, currentHash: string | null): Promise<string | null> {
  if (!changes.is_password_protected) return null;
  const unchanged = changes.password === "" || (currentHash && (await passwordMatches(currentHash, changes.password)));
  return unchanged ? currentHash : hashPassword(changes.password);
}

export function changedIn<Values extends object>(base: object, values: Values): Partial<Values> {
  const isSame = (name: string, value: unknown): boolean =>
    JSON.stringify(value) === JSON.stringify(Reflect.get(base, name));
  return Object.fromEntries(Object.entries(values).filter(([name, value]) => !isSame(name, value))) as Partial<Values>;
}
