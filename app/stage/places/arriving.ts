import type { Arrival } from "~/domain/courses/places/place";
import type { Opening, Snapshot } from "~/domain/courses/places/snapshot";
import { pageUrl } from "../address";
import type { Lms } from "../lms";
import { attempt, Course } from "./course";
import { agreeToResume } from "./questions";
import { findSight, mainVideo } from "./sight";

const LOOK_MS = 150;
/** How long a player may take to start, once its pages have loaded. */
const START_MS = 15_000;
/** How long a course may take to draw a screen, or to get to it by its saved state. */
const DRAW_MS = 4000;
/** A player may show its first place for a moment on its way to the saved one. */
const RESUME_MS = 1200;
/** A player that is still starting may accept a jump, and then go to its first place after all. */
const STAYS_MS = 450;
const JUMP_MS = 2500;
const MAX_JUMPS = 4;
/** However slowly its pages load. */
const MAX_WAIT_MS = 60_000;

/** Opens the course at a place. `onShown` is called once there is no more to hide, which may be before it is judged. */
export async function arrive(lms: Lms, { placeId, snapshot }: Opening, onShown: () => void): Promise<Arrival> {
  const { parts } = lms.plan;
  const listed = parts.findIndex((part) => part.placeId === placeId);
  const part = listed >= 0 ? listed : snapshot && parts[snapshot.part] ? snapshot.part : 0;
  const loaded = new Promise((done) => lms.addEventListener("page", done, { once: true }));
  lms.open(part, snapshot?.page?.startsWith("#") ? snapshot.page : pageUrl(snapshot?.page));
  const course = await Course.of(lms);
  const journey = new Journey(course, snapshot, loaded);

  const needsPlayer = course.adapter && placeId !== null && parts.length === 1;
  const isAtPlace = needsPlayer ? await journey.reach(placeId) : listed >= 0;
  if (needsPlayer && !isAtPlace) return "none";
  if (!needsPlayer) await journey.until(() => !course.adapter || Boolean(course.player()), START_MS);
  if (!snapshot) return isAtPlace ? "near" : "none";

  if (needsPlayer) onShown();
  const isExact = await journey.recognise(snapshot);
  return isExact ? "exact" : isAtPlace ? "near" : "none";
}

class Journey {
  #jumps = 0;
  #hasLoaded = false;
  readonly #resumes: boolean;
  readonly #began = Date.now();

  constructor(
    readonly course: Course,
    readonly snapshot: Snapshot | null,
    loaded: Promise<unknown>,
  ) {
    const { records = [], local, session, cookies, documents } = snapshot ?? {};
    this.#resumes = [records.filter(([name]) => name !== "place"), local, session, cookies, documents].some(
      (saved) => saved?.length,
    );
    void loaded.then(() => (this.#hasLoaded = true));
  }

  /** Waits, answering the course's questions meanwhile. Time that its pages spend loading is not counted. */
  async until(isDone: () => boolean, withinMs: number): Promise<boolean> {
    const { course } = this;
    for (let waited = 0; waited < withinMs && Date.now() - this.#began < MAX_WAIT_MS; ) {
      await new Promise((done) => setTimeout(done, LOOK_MS));
      if (course.lms.phase === "broken") return false;
      const views = course.windows();
      for (const view of views)
        attempt(() =>
          course.adapter?.begin ? course.adapter.begin(view, this.#resumes) : this.#resumes && agreeToResume(view),
        );
      if (!this.#hasLoaded && !course.player()) continue;
      if (attempt(isDone)) return true;
      if (views.every((view) => view.document.readyState === "complete")) waited += LOOK_MS;
    }
    return false;
  }

  /** By the saved state if that gets there, and otherwise by a jump. */
  async reach(placeId: string): Promise<boolean> {
    const { course } = this;
    const isThere = (): boolean => course.player()?.place.id === placeId;
    const stays = async (withinMs: number): Promise<boolean> =>
      (await this.until(isThere, withinMs)) && !(await this.until(() => !isThere(), STAYS_MS));

    if (!(await this.until(() => Boolean(course.player()), START_MS))) return false;
    let hasArrived = await stays(this.#resumes ? RESUME_MS : LOOK_MS);
    for (; !hasArrived && this.#jumps < MAX_JUMPS; this.#jumps++) {
      const player = course.player();
      if (player) attempt(() => course.adapter?.goTo(player.view, placeId, this.snapshot?.memory));
      hasArrived = await stays(JUMP_MS);
    }
    return hasArrived;
  }

  /** Puts back what lies within a place, and says whether the screen is the one that was noted. */
  async recognise({ memory, seconds, sight }: Snapshot): Promise<boolean> {
    const { course } = this;
    const player = course.player();
    if (player && memory) attempt(() => course.adapter?.settle?.(player.view, memory));
    const isSame = (): boolean =>
      seconds === undefined || player ? findSight(course, sight) : seek(mainVideo(course), seconds);
    return (await this.until(isSame, DRAW_MS)) && !(this.#jumps > 0 && course.adapter?.losesVariables);
  }
}

function seek(video: HTMLVideoElement | undefined, seconds: number): boolean {
  if (!video) return false;
  if (Math.abs(video.currentTime - seconds) < 1) return true;
  video.currentTime = seconds;
  return false;
}
