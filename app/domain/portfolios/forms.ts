import { z } from "zod";
import { addressOrText, checkbox, heldId, oneOf, onField, paragraphs, requiredLine, webAddress } from "../fields";
import { labelsField } from "../labels/field";
import { THEME_NAMES } from "./themes";

export const profileFields = z.object({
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
  theme: oneOf("Theme", THEME_NAMES, "studio"),
  availability: oneOf("Availability", ["roles", "freelance", "both", "busy", ""], ""),
  is_out_of_search: checkbox("is_out_of_search"),
});

const ON_THE_DASHBOARD = { theme: true, availability: true, is_out_of_search: true } as const;

export type ProfileChanges = Partial<z.output<typeof profileFields>>;

/** Only the avatar's chosen mode counts, since a form without scripts sends the fields of both. */
export const profileForm = z.preprocess(
  (input) => {
    const fields = input as Record<string, unknown>;
    return fields.avatar_mode === "url" ? { ...fields, avatar_held: "" } : { ...fields, avatar_path: undefined };
  },
  profileFields.omit(ON_THE_DASHBOARD).extend({ avatar_path: profileFields.shape.avatar_path.optional() }),
);

export const portfolioForm = profileFields.pick(ON_THE_DASHBOARD);

export const resumeForm = z
  .object({ intent: z.unknown().optional(), id: heldId, resume_held: heldId })
  .refine((form) => form.intent === "delete" || form.resume_held, onField("resume", "Resume file is required."));
