import { z } from "zod";
import { ARRIVALS } from "../courses/places/place";
import { MAX_ARTEFACTS } from "../projects/artefacts/views";
import { MAX_STOPS } from "../projects/tour/views";

export const INDEX_FILE = "coursefolio.json";
export const FORMAT = "coursefolio-data";
/** Every later release must still read each version that has been written. docs/export.md describes them. */
export const VERSION = 1;
const file = z.object({ path: z.string().max(1000), name: z.string().max(1000).default("") });
const maybeFile = file.nullish();
const course = file.extend({ launch_page: z.string().nullish() }).nullish();
const fields = z.record(z.string(), z.unknown());

/** These two check the shape. The values in `fields` go through the same rules as the forms. */
export const archivedProfile = z.object({
  fields,
  avatar: maybeFile,
  resume: maybeFile,
  logo: maybeFile,
  banner: maybeFile,
});

const archivedStop = z.object({
  id: z
    .string()
    .regex(/^[a-z0-9]{1,40}$/)
    .optional()
    .catch(undefined),
  fields,
  picture: maybeFile,
  /** Which of the project's packages it was made in. With neither, only its place's id can find it. */
  made_in: z.enum(["course", "previous_course"]).nullish(),
  saved_state: z.unknown().optional(),
  /** How it last opened in the project's course. */
  arrival: z.enum(ARRIVALS).nullish().catch(undefined),
});

/** The index lists them oldest first. */
export const archivedProject = z.object({
  fields,
  is_protected: z.boolean().default(false),
  is_lead: z.boolean().default(false),
  position: z.number().default(0),
  created_at: z.iso.datetime({ offset: true, local: true }).optional(),
  // A project whose address or cover cannot be kept is given a new one.
  slug: z.string().nullish().catch(undefined),
  cover_style: z.int32().min(0).optional().catch(undefined),
  image: maybeFile,
  course,
  previous_course: course,
  artefacts: z
    .array(z.object({ id: z.string().optional(), fields, file: maybeFile, captions: maybeFile, poster: maybeFile }))
    .max(MAX_ARTEFACTS, `A project can hold ${MAX_ARTEFACTS} artefacts`)
    .default([]),
  stops: z.array(archivedStop).max(MAX_STOPS, `A tour can have ${MAX_STOPS} stops`).default([]),
});

export type ArchivedProject = z.output<typeof archivedProject>;
export type ArchivedStop = z.output<typeof archivedStop>;
export type ArchivedFile = z.output<typeof file>;

export const PROFILE_FILES = ["avatar", "resume", "logo", "banner"] as const;
export const PROFILE_FIELDS = [
  "name professional_title bio linkedin_url website_url skills tools process_statement impact_statement avatar_path",
  "theme availability is_out_of_search pitch accent_color type_pairing project_grid wordmark",
  "about_html about_order experience certificates services testimonials",
].flatMap((names) => names.split(" "));
export const PROJECT_FIELDS =
  "title description client role audience kind year url content process_details process_template impact_summary impact_tags tags tools image_url visibility allow_download".split(
    " ",
  );
export const ARTEFACT_FIELDS = "place layout title caption alt transcript url is_plain_link".split(" ");

/** Both ways go by these lists, so no account's id, role, password or admin's mark can leave or arrive by accident. */
export function pick(from: object, names: string[]): Record<string, unknown> {
  return Object.fromEntries(Object.entries(from).filter(([name]) => names.includes(name)));
}
