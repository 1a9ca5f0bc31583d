import { z } from "zod";
import { emailField } from "../accounts/forms";
import { deadline } from "../deadlines";
import { checkbox, line, paragraphs, requiredLine, textOf } from "../fields";

const MAX_PLACE_LENGTH = 600;
const SECONDS_IN_A_DAY = 86_399;

export function reviewForm(savedDue: Date | null = null) {
  return z.object({
    label: requiredLine("Label", 120),
    note: paragraphs("Note", 2000),
    due_at: deadline("Due date", savedDue),
  });
}

export type ReviewChanges = z.output<ReturnType<typeof reviewForm>>;

/** Scripts fill these in from what a frame reported, so one that makes no sense is left out, and the comment is kept. */
const reported = (rule: z.ZodNumber) =>
  z.preprocess((given) => (textOf(given) === "" ? undefined : Number(textOf(given))), rule.optional().catch(undefined));

const commentText = paragraphs("Comment", 4000).refine(Boolean, "Comment is required.");

/** Who a guest says that they are. One who is known already may leave both out. */
const guestFields = {
  name: line("Your name", 100),
  email: z.preprocess(
    (given) => (typeof given === "string" ? given.trim() || null : given),
    emailField.nullable().optional(),
  ),
};

const version = reported(z.int().min(1));

export const commentForm = z.object({
  ...guestFields,
  /** The form was drawn with no address, so its empty field clears none that was given since, in another tab. */
  had_no_email: checkbox("had_no_email"),
  comment: commentText,
  version,
  /** For a reply, its thread. */
  thread: line("The thread's id", 40),
  place: z.string().max(MAX_PLACE_LENGTH).catch(""),
  place_title: line("The place's title", 200).catch(""),
  place_seconds: reported(z.number().min(0).max(SECONDS_IN_A_DAY)),
  place_page: reported(z.int().min(1).max(1_000_000)),
  place_scroll: reported(z.number().min(-10).max(10)),
  place_x: reported(z.number().min(0).max(100)),
  place_y: reported(z.number().min(0).max(100)),
  marked_snapshot: z.string().catch(""),
  /** The id of the package that was playing. */
  marked_in: z.string().catch(""),
});

export type NewComment = z.output<typeof commentForm>;

export const commentEditForm = z.object({
  id: line("The comment's id", 40),
  comment: commentText,
  remove_picture: checkbox("remove_picture"),
});

export const verdictForm = z.object({
  name: guestFields.name,
  version,
  outcome: z.enum(["approved", "needs_changes"], "Choose Approve or Needs changes."),
  /** A form that did not show it, as in a tab from before they approved, leaves it as it is. */
  testimonial: paragraphs("Testimonial", 1000).optional(),
  reviewer_role: line("Your role and organisation", 160),
  consent: checkbox("consent"),
});

export type NewVerdict = z.output<typeof verdictForm>;
