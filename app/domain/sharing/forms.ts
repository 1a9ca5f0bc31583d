import { z } from "zod";
import { normalise } from "~/platform/unicode";
import { line, paragraphs, requiredLine, textOf } from "../fields";

export const MAX_SHARED_PROJECTS = 50;

const WHOLE_DAY = /^\d{4}-\d\d-\d\d$/;
const DATETIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:?\d\d)?$/i;

/** A day alone lasts to its end, and a time with no zone is in UTC. */
function parseDate(text: string): Date | undefined {
  const [, day = "", time, zone = "Z"] = DATETIME.exec(WHOLE_DAY.test(text) ? `${text}T23:59:59.999` : text) ?? [];
  const moment = new Date(`${day}T${time}${zone}`);
  // The 30th of February would otherwise roll over into March.
  return Number.isNaN(moment.getTime()) || !new Date(day).toISOString().startsWith(day) ? undefined : moment;
}

export function expiryDay(moment: Date | null): string {
  return moment?.toISOString().slice(0, 10) ?? "";
}

/** The form shows only the day of a saved expiry. Left alone, it keeps its time, and may be past. */
const expiry = (saved: Date | null) =>
  line("Expiry", 40)
    .refine((text) => !text || parseDate(text), "Expiry must be a date, such as 2030-06-30.")
    .transform((text) => (text === expiryDay(saved) ? saved : (parseDate(text) ?? null)))
    .refine((moment) => !moment || moment === saved || moment > new Date(), "Expiry must be in the future.");

const projectIds = z
  .array(z.string("Each project id must be text."))
  .max(MAX_SHARED_PROJECTS, `A link can hold ${MAX_SHARED_PROJECTS} projects.`);

const fields = z.object({
  label: requiredLine("Label", 120),
  note: paragraphs("Note", 2000),
  project_ids: projectIds.min(1, "Choose at least one project."),
  expires_at: expiry(null),
});

export type LinkChanges = z.output<typeof fields>;

export const shareLinkForm = z.preprocess((input) => withProjectsInOrder(input as Record<string, unknown>), fields);

/** It takes fields that have been through `withProjectsInOrder`. A link whose projects were all deleted may stay empty. */
export function shareLinkEditForm(savedExpiry: Date | null, savedIds: string[]): z.ZodType<LinkChanges> {
  return fields.extend({
    expires_at: expiry(savedExpiry),
    project_ids: savedIds.length > 0 ? fields.shape.project_ids : projectIds,
  });
}

/** The form gives each project's place in `place_<id>`. Without those, the order is that of `project_ids`. */
export function withProjectsInOrder(form: Record<string, unknown>): Record<string, unknown> {
  const place = (id: unknown): number =>
    Number.parseFloat(normalise(textOf(form[`place_${textOf(id)}`]).slice(0, 20), "NFKC")) || Number.MAX_SAFE_INTEGER;
  // One more than the limit is enough to be refused for.
  const ids = [...new Set([form.project_ids ?? []].flat())].slice(0, MAX_SHARED_PROJECTS + 1);
  return { ...form, project_ids: ids.sort((a, b) => place(a) - place(b)) };
}
