import type { Snapshot } from "~/domain/courses/places/snapshot";
import { MAX_CARRIED_LENGTH } from "../hash";
import type { Lms } from "../lms";
import type { Mark } from "../player-messages";
import { withoutGrant } from "../saved";
import { attempt } from "./attempt";
import { readOnceClosed } from "./closing";
import { Course } from "./course";
import { readProgress } from "./progress";
import { mainVideo, sightOf } from "./sight";

/** For a state that the player sends to the record store, or writes after a pause. */
const SAVE_WAIT_MS = 400;

/** Notes where the course is, and leaves it playing. If `mayReopen`, one that has not saved its place is closed first. */
export async function mark(lms: Lms, mayReopen: boolean): Promise<Mark> {
  const course = await Course.of(lms);
  const [placeAtOnce, player] = [course.place(), course.player()];
  const address = lms.pageAddress();
  const page = lms.plan.standard === "web" ? address : /#.+/.exec(address ?? "")?.[0];
  const [seconds, width] = [mainVideo(course)?.currentTime, lms.screen.clientWidth];
  const seen = { part: course.part(), page, seconds, width, sight: attempt(() => sightOf(course)) ?? [] };
  const view = player?.view ?? course.windows()[0];
  const memory = view && attempt(() => course.adapter?.save?.(view));
  await new Promise((done) => setTimeout(done, SAVE_WAIT_MS));
  // A course that was between two places may have arrived by now.
  const place = placeAtOnce ?? course.place();

  const documents = await lms.documents().catch(() => undefined);
  const read = () => readProgress(lms.plan, lms.token());
  const playing = read();
  const closed = mayReopen && !course.adapter ? await readOnceClosed(lms, read) : undefined;
  const whole: Snapshot = { ...seen, ...(closed ?? playing), documents, memory };
  // A state that is too large is left out whole, since half of one would mislead the course.
  const snapshot = [whole, { ...seen, memory }, seen]
    .map((kept) => withoutGrant(JSON.stringify(kept)))
    .find((text) => text.length <= MAX_CARRIED_LENGTH);
  return { place: place && { id: withoutGrant(place.id), title: withoutGrant(place.title) }, snapshot: snapshot ?? "" };
}
