import { z } from "zod";
import { normalise } from "~/platform/unicode";
import { deadline } from "../deadlines";
import { paragraphs, requiredLine, textOf } from "../fields";

export const MAX_SHARED_PROJECTS = 50;

const projectIds = z
  .array(z.string("Each project id must be text."))
  .max(MAX_SHARED_PROJECTS, `A link can hold ${MAX_SHARED_PROJECTS} projects.`);

const fields = z.object({
  label: requiredLine("Label", 120),
  note: paragraphs("Note", 2000),
  project_ids: projectIds.min(1, "Choose at least one project."),
  expires_at: deadline("Expiry", null),
});

export type LinkChanges = z.output<typeof fields>;

export const shareLinkForm = z.preprocess((input) => withProjectsInOrder(input as Record<string, unknown>), fields);

/** It takes fields that have been through `withProjectsInOrder`. A link whose projects were all deleted may stay empty. */
export function shareLinkEditForm(savedExpiry: Date | null, savedIds: string[]): z.ZodType<LinkChanges> {
  return fields.extend({
    expires_at: deadline("Expiry", savedExpiry),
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
