import { z } from "zod";
import { addressOrText, checkbox, heldId, line, oneOf, onField, paragraphs, requiredLine, webAddress } from "../fields";
import { labelsField } from "../labels/field";
import { mergeTextareas } from "../writing/field.server";
import { MAX_OPENING } from "../writing/opening";
import { ABOUT_FIELDS } from "./about-forms.server";
import { readColour } from "./accent";
import { GRIDS, type Look, TYPE_PAIRINGS } from "./look";
import { THEME_NAMES } from "./themes";

/** A form or a program that does not know one of these leaves it as it is. */
const lookFields = z
  .object({
    pitch: line("Your pitch", MAX_OPENING),
    accent_color: line("Accent colour", 40)
      .refine((text) => !text || readColour(text), "Accent colour must be written as #rrggbb, such as #0f766e.")
      .transform((text) => readColour(text) ?? ""),
    type_pairing: oneOf("Type", [...Object.keys(TYPE_PAIRINGS), ""] as Look["type"][], ""),
    project_grid: oneOf("Project grid", [...Object.keys(GRIDS), ""] as Look["grid"][], ""),
    wordmark: line("Wordmark", 40),
    logo_held: heldId,
    remove_logo: checkbox("remove_logo"),
    banner_held: heldId,
    remove_banner: checkbox("remove_banner"),
  })
  .partial();

const personFields = z.object({
  name: requiredLine("Full Name", 100),
  professional_title: requiredLine("Professional Title", 120),
  bio: paragraphs("Bio", 5000),
  linkedin_url: addressOrText("LinkedIn URL", 500),
  website_url: addressOrText("Website URL", 500),
  skills: labelsField("tag", "Skills"),
  tools: labelsField("tool", "Tools"),
  process_statement: paragraphs("Process", 5000),
  impact_statement: paragraphs("Impact", 5000),
  avatar_path: webAddress("Avatar URL"),
  avatar_held: heldId,
  remove_avatar: checkbox("remove_avatar"),
});

export const portfolioForm = lookFields.extend({
  theme: oneOf("Theme", THEME_NAMES, "studio"),
  availability: oneOf("Availability", ["roles", "freelance", "both", "busy", ""], ""),
  is_out_of_search: checkbox("is_out_of_search"),
});

export const profileFields = personFields.extend({ ...portfolioForm.shape, ...z.object(ABOUT_FIELDS).partial().shape });

export type ProfileChanges = Partial<z.output<typeof profileFields>>;

/** Only the avatar's chosen mode counts, since a form without scripts sends the fields of both. */
export const profileForm = z.preprocess(
  (input) => {
    const fields = input as Record<string, unknown>;
    return fields.avatar_mode === "url" ? { ...fields, avatar_held: "" } : { ...fields, avatar_path: undefined };
  },
  personFields.extend({ avatar_path: personFields.shape.avatar_path.optional() }),
);

export const aboutTextForm = z.preprocess(mergeTextareas, z.object({ about_html: ABOUT_FIELDS.about_html }));

export const resumeForm = z
  .object({ intent: z.unknown().optional(), id: heldId, resume_held: heldId })
  .refine((form) => form.intent === "delete" || form.resume_held, onField("resume", "Resume file is required."));
