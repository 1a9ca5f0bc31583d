import { z } from "zod";
import { checkbox, heldId, line, paragraphs } from "../fields";
import { profileFields } from "../portfolios/forms";
import type { Answers, Step } from "./steps";

const { bio, tools, process_statement, impact_statement } = profileFields.shape;

/** Nothing is required here, so that a half-finished step can be saved. */
export const STEP_FIELDS = {
  about: { name: line("Full Name", 100), professional_title: line("Professional Title", 120), bio },
  "work-sample": { title: line("Title", 200), description: paragraphs("Description", 2000), course_zip_held: heldId },
  tools: { tools },
  process: { process_statement },
  impact: { impact_statement },
  resume: { resume_held: heldId },
} satisfies Record<Step, z.ZodRawShape>;

export interface StepSubmission extends Partial<Answers> {
  /** Which button was pressed. Scripts save as the member types, with "stay". */
  go: "next" | "back" | "later" | "stay";
  /** Removes the step's upload. The other two name the one to remove, and so cannot take its replacement. */
  remove_upload: boolean;
  course_zip_remove: string;
  resume_remove: string;
}

export function stepForm(step: Step): z.ZodType<StepSubmission> {
  const controls = {
    go: z.enum(["next", "back", "later", "stay"]).catch("next"),
    remove_upload: checkbox("remove_upload"),
    course_zip_remove: heldId,
    resume_remove: heldId,
  };
  return z.preprocess(withOtherTools, z.object({ ...STEP_FIELDS[step], ...controls })).superRefine((form, context) => {
    if (step !== "about" || form.go !== "next") return;
    const required = profileFields.pick({ name: true, professional_title: true }).safeParse(form);
    for (const { path, message } of required.error?.issues ?? []) context.addIssue({ code: "custom", path, message });
  });
}

function withOtherTools(input: unknown): unknown {
  const { tools, other_tools: others, ...rest } = input as Record<string, unknown>;
  return { ...rest, tools: [tools ?? [], others ?? []].flat() };
}
