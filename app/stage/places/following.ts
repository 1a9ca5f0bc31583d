import type { Lms } from "../lms";
import { postToPlayer } from "../player-messages";
import { Course } from "./course";

const LOOK_MS = 300;

/** Tells the player each place that the course comes to. Between two places it has none, and the last stands. */
export async function followPlaces(lms: Lms): Promise<void> {
  const course = await Course.of(lms);
  let told: string | undefined;
  setInterval(() => {
    const place = course.place();
    if (place && place.id !== told) postToPlayer({ stage: "place", place });
    told = place?.id ?? told;
  }, LOOK_MS);
}
