import { z } from "zod";
import { ARRIVALS, MAX_PLACE_ID_LENGTH, MAX_PLACE_TITLE_LENGTH } from "../../courses/places/place";
import { checkbox, heldId, line, paragraphs } from "../../fields";
import { MAX_STOPS } from "./views";

export const NO_SUCH_PLACE = "The course has no such place. Choose one from its list.";
const POSITION = `Position must be a whole number from 1 to ${MAX_STOPS}.`;

/** An id is matched as it is, since a page's name may hold any spaces. */
const placeId = z.preprocess(
  (given) => (typeof given === "number" ? String(given) : (given ?? "")),
  z.string("Place must be the id of one of the course's places.").max(MAX_PLACE_ID_LENGTH, NO_SUCH_PLACE),
);

export const stopForm = z.object({
  place: placeId,
  title: line("Title", MAX_PLACE_TITLE_LENGTH),
  note: paragraphs("Note", 2000),
  picture_held: heldId,
  remove_picture: checkbox("remove_picture"),
  alt: line("Alt text", 500),
  position: z.preprocess(
    (given) => (given === "" || given === null ? undefined : typeof given === "string" ? Number(given) : given),
    z.int(POSITION).min(1, POSITION).max(MAX_STOPS, POSITION).optional(),
  ),
  marked_id: placeId,
  marked_title: line("The place's title", MAX_PLACE_TITLE_LENGTH),
  marked_snapshot: z.string().optional(),
  /** The id of the package that was playing. */
  marked_in: line("The course's id", 40),
});

export type StopChanges = z.output<typeof stopForm>;

export const checkForm = z.object({
  id: line("The stop's id", 40),
  course: line("The course's id", 40),
  arrival: z.enum(ARRIVALS),
});
