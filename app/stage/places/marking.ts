import type { Snapshot } from "~/domain/courses/places/snapshot";
import { MAX_CARRIED_LENGTH } from "../hash";
import type { Lms } from "../lms";
import type { Mark } from "../player-messages";
import { withoutGrant } from "../saved";
import { attempt, Course } from "./course";
import type { watchSaving } from "./progress";
import { mainVideo, sightOf } from "./sight";

/** For a state that the player sends to the record store, or writes after a pause. */
const SAVE_WAIT_MS = 400;

/** Notes where the course is, and leaves it playing. */
export async function mark(lms: Lms, readProgress: ReturnType<typeof watchSaving>): Promise<Mark> {
  const course = await Course.of(lms);
  const [place, player] = [course.place(), course.player()];
  const address = lms.pageAddress();
  const page = lms.plan.standard === "web" ? address : /#.+/.exec(address ?? "")?.[0];
  const seen = { part: lms.current, page, seconds: mainVideo(course)?.currentTime, sight: sightOf(course) };
  const memory = player && attempt(() => course.adapter?.save?.(player.view));
  await new Promise((done) => setTimeout(done, SAVE_WAIT_MS));

  const documents = await lms.documents().catch(() => undefined);
  const whole: Snapshot = { ...seen, ...readProgress(), documents, memory };
  // A state that is too large is left out whole, since half of one would mislead the course.
  const snapshot = [whole, { ...seen, memory }, seen]
    .map((kept) => withoutGrant(JSON.stringify(kept)))
    .find((text) => text.length <= MAX_CARRIED_LENGTH);
  return { place, snapshot: snapshot ?? "" };
}
