import type { Arrival } from "~/domain/courses/places/place";
import type { Opening, Snapshot } from "~/domain/courses/places/snapshot";
import { pageUrl } from "../address";
import type { Lms } from "../lms";
import { attempt } from "./attempt";
import { Course } from "./course";
import { agreeToResume } from "./questions";
import { canBeKnown, findSight, mainVideo } from "./sight";

export interface Visitor {
  /** Lifts the curtain. That may be before the arrival has been judged. */
  show(): void;
  /** They have begun to use the course, which is then left alone. */
  hasTakenOver(): boolean;
}

const LOOK_MS = 100;
/** How long a player may take to start, once its pages have loaded. */
const START_MS = 15_000;
/** How long a course may take to draw a screen, or to get to it by its saved state. */
const DRAW_MS = 4000;
/** A player may show its first place for a moment on its way to the saved one. */
const RESUME_MS = 1200;
/** A player that is still starting may accept a jump, and then go to its first place after all. */
const STAYS_MS = 400;
const JUMP_MS = 2500;
const MAX_JUMPS = 4;
/** However slowly its pages load. */
const MAX_WAIT_MS = 60_000;

/** Opens the course at a place, and says how near it came. */
export async function arrive(lms: Lms, { placeId, snapshot }: Opening, visitor: Visitor): Promise<Arrival> {
  const { parts } = lms.plan;
  const course = await Course.of(lms);
  const listed = parts.findIndex((part) => part.placeId === placeId);
  const part = listed >= 0 ? listed : snapshot && parts[snapshot.part] ? snapshot.part : 0;
  const target = course.adapter && parts.length === 1 ? placeId : null;
  const page = snapshot?.page?.startsWith("#") ? snapshot.page : pageUrl(snapshot?.page);
  const journey = new Journey(course, snapshot, visitor);
  lms.open(part, page ?? (target === null ? undefined : course.adapter?.address?.(target)));

  if (listed < 0 && target === null && !snapshot) return "none";
  const hasOpened = target === null ? await journey.start() : await journey.reach(target);
  if (!hasOpened || course.isMissing()) return "none";
  const isAtPlace = listed >= 0 || target !== null;
  if (!snapshot) return "near";

  if (target !== null || !journey.resumes) visitor.show();
  return (await journey.recognise(snapshot)) ? "exact" : isAtPlace ? "near" : "none";
}

class Journey {
  /** There is a saved state for the course to find. */
  readonly resumes: boolean;
  #jumps = 0;
  #hasLoaded = false;
  #requests = 0;
  readonly #began = Date.now();

  constructor(
    readonly course: Course,
    readonly snapshot: Snapshot | null,
    readonly visitor: Visitor,
  ) {
    const { records = [], local, session, cookies, documents } = snapshot ?? {};
    this.resumes = [records.filter(([name]) => name !== "place"), local, session, cookies, documents].some(
      (saved) => saved?.length,
    );
    course.lms.addEventListener("page", () => (this.#hasLoaded = true));
  }

  /** Waits for the course's page, and in a package of several parts for a player that may have a start screen. */
  async start(): Promise<boolean> {
    const { course } = this;
    const hasPlayer = (): boolean => Boolean(course.player());
    if (course.adapter && course.lms.plan.parts.length > 1) await this.#until(hasPlayer, DRAW_MS);
    return this.#until(() => true, START_MS);
  }

  /** By the saved state if that gets there, and otherwise by a jump. */
  async reach(placeId: string): Promise<boolean> {
    const { course } = this;
    const isThere = (): boolean => course.player()?.place.id === placeId;
    const stays = async (withinMs: number): Promise<boolean> =>
      (await this.#until(isThere, withinMs)) && !(await this.#until(() => !isThere(), STAYS_MS, false)) && isThere();

    const hasPlayer = (): boolean => Boolean(course.player());
    // Where the player's internals are missing, the course may have been playing behind the curtain all along.
    if (!(await this.#until(hasPlayer, DRAW_MS))) {
      this.visitor.show();
      if (!(await this.#until(hasPlayer, START_MS - DRAW_MS))) return false;
    }
    let hasArrived = await stays(this.resumes ? RESUME_MS : LOOK_MS);
    for (; !hasArrived && this.#jumps < MAX_JUMPS; this.#jumps++) {
      const player = course.player();
      const hasFailed = player && !attempt(() => [course.adapter?.goTo(player.view, placeId, this.snapshot?.memory)]);
      hasArrived = await stays(hasFailed ? STAYS_MS : JUMP_MS);
    }
    return hasArrived;
  }

  /** Puts back what lies within a place, and says whether the screen is the one that was noted. */
  async recognise(snapshot: Snapshot): Promise<boolean> {
    const { course } = this;
    const { memory, seconds } = snapshot;
    const player = course.player();
    if (player && memory) attempt(() => course.adapter?.settle?.(player.view, memory));
    if (!canBeKnown(snapshot) && !this.resumes) return false;
    // A player with a timeline of its own puts its videos where they belong.
    let isInTime = !seconds || Boolean(memory);
    const isSame = (): boolean => {
      isInTime ||= seek(mainVideo(course), seconds ?? 0);
      return isInTime && findSight(course, snapshot);
    };
    return (await this.#until(isSame, DRAW_MS)) && !(this.#jumps > 0 && course.adapter?.losesVariables);
  }

  /** Waits, answering the course's questions meanwhile. Time that it spends loading is not counted, if `isPatient`. */
  async #until(isDone: () => boolean, withinMs: number, isPatient = true): Promise<boolean> {
    const { course } = this;
    for (let waited = 0; waited < withinMs && Date.now() - this.#began < MAX_WAIT_MS; ) {
      await new Promise((done) => setTimeout(done, LOOK_MS));
      if (course.lms.phase === "broken" || this.visitor.hasTakenOver()) return false;
      for (const view of course.windows())
        attempt(() =>
          course.adapter?.begin ? course.adapter.begin(view, this.resumes) : this.resumes && agreeToResume(view),
        );
      if (!this.#hasLoaded && !course.player()) continue;
      if (attempt(isDone)) return true;
      if (!isPatient || !this.#isLoading()) waited += LOOK_MS;
    }
    return false;
  }

  #isLoading(): boolean {
    const views = this.course.windows();
    const before = this.#requests;
    this.#requests = views.reduce((sum, view) => sum + view.performance.getEntriesByType("resource").length, 0);
    return this.#requests !== before || views.some((view) => view.document.readyState !== "complete");
  }
}

function seek(video: HTMLVideoElement | undefined, seconds: number): boolean {
  if (!video || video.readyState < video.HAVE_METADATA) return false;
  if (Math.abs(video.currentTime - seconds) < 1) return !video.seeking;
  video.currentTime = seconds;
  return false;
}
