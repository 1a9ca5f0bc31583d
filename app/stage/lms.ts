import type { SavedDocument } from "~/domain/courses/places/snapshot";
import { ROOT } from "./address";
import { fitToFrame } from "./fit";
import { FRAME_PERMISSIONS, partOf, type StagePlan } from "./plan";
import { NO_REPORT, type Report, type Status, statusOf } from "./report";
import { type LogEntry, type NavigationRequest, type Runtime, runtimeFor } from "./runtime";
import { type Saved, savedAs, watchOwnStorage } from "./saved";

const MAX_LOGGED = 3000;
const MAX_LINE_LENGTH = 5000;
/** A course of several pages finishes on leaving each one, so an ending waits to see whether another begins. */
const ENDING_WAIT_MS = 700;
const UNLOAD_WAIT_MS = 1000;
/** Where Articulate's and Adobe's courses go when they exit. Their xAPI exports may give no other sign. */
const EXIT_PAGE = /\/goodbye\.html$/;

/**
 * Plays a course's parts in one frame, and knows how each has gone. It raises `change` for the views, `opening` when saved
 * progress has been read and a part is about to start, `page` when the frame has loaded one, and `unreachable` when a
 * request has failed.
 */
export class Lms extends EventTarget {
  current = 0;
  log: LogEntry[] = [];
  /** `finished` leaves the part's last screen showing, and `exited` takes it away. */
  phase: "playing" | "finished" | "exited" | "broken" = "playing";
  /** Why the part could not be opened, where the server has said. */
  trouble = "";
  isOffline = false;
  /** The record store no longer knows this launch. */
  hasLostRecord = false;

  readonly #place: Saved<{ current: number; visited: number[] }>;
  readonly #clearOwnStorage: () => void;
  #runtime: Runtime | undefined;
  #visited: Set<number>;
  /** The page's path before any script changed it. */
  #loadedPath = "";
  #queue: Promise<void> = Promise.resolve();
  #isMoving = false;
  #hasBegun = false;
  /** Statements that arrive after the farewell page do not begin another session. */
  #hasLeft = false;
  #ending: number | undefined;
  #isChanged = false;

  constructor(
    readonly plan: StagePlan,
    readonly screen: HTMLElement,
  ) {
    super();
    this.#place = savedAs(`${plan.id}:place`);
    this.#clearOwnStorage = watchOwnStorage(plan.id);
    const { current = 0, visited = [] } = this.#place.read() ?? {};
    this.current = plan.parts[current] ? current : 0;
    this.#visited = new Set(visited);
  }

  report(part = this.current): Report {
    return this.#runtime?.report(part) ?? NO_REPORT;
  }

  status(part = this.current): Status {
    return statusOf(this.report(part), this.#visited.has(part));
  }

  /** What the frame shows, unless that is of another origin. */
  page(): Document | undefined {
    return this.screen.querySelector("iframe")?.contentDocument ?? undefined;
  }

  /** The address, within the course, at which that page can be opened again. */
  pageAddress(): string | undefined {
    const now = this.page()?.location;
    if (!now || !this.#loadedPath.startsWith(ROOT.pathname)) return undefined;
    const rest = now.pathname === this.#loadedPath ? now.search + now.hash : "";
    return this.#loadedPath.slice(ROOT.pathname.length) + rest;
  }

  /** What the course has saved in the record store. */
  async documents(): Promise<SavedDocument[] | undefined> {
    return this.#runtime?.documents?.();
  }

  token(): string | undefined {
    return this.#runtime?.token?.();
  }

  /** Whether a part that should have called SCORM's API has not. */
  isUnanswered(): boolean {
    return this.plan.standard.startsWith("scorm") && !partOf(this.plan, this.current).asset && !this.#hasBegun;
  }

  /** `url` is a page to show in place of the part's first, or a fragment for that one. */
  open(part = this.current, url?: string): void {
    if (this.plan.parts[part]) this.#move(() => this.#load(part, url));
  }

  retry(): void {
    // A browser may remember that a script failed to load, for as long as the page lasts.
    if (this.#runtime || this.isOffline) this.open();
    else location.reload();
  }

  /** The frame's page could not be fetched. */
  fail(): void {
    this.#move(() => Promise.reject(new TypeError("The course's page could not be fetched.")));
  }

  setOffline(isOffline: boolean): void {
    this.isOffline = isOffline;
    this.#changed();
  }

  reset(): void {
    this.#move(() => {
      this.#runtime?.reset();
      this.#clearOwnStorage();
      this.#visited.clear();
      this.log = [];
      return this.#load(0);
    });
  }

  exit(): void {
    if (this.#isMoving) return;
    this.#move(async () => {
      this.phase = "exited";
    });
  }

  /** Moves run one at a time, each after the part that is showing has had its chance to save. */
  #move(step: () => Promise<void>): void {
    this.#queue = this.#queue.then(async () => {
      this.#isMoving = true;
      this.#cancelEnding();
      try {
        await this.#unload();
        await step();
      } catch (error) {
        this.phase = "broken";
        this.trouble = error instanceof TypeError ? "" : (error as Error).message;
        if (error instanceof TypeError) this.dispatchEvent(new Event("unreachable"));
      }
      this.#isMoving = false;
      this.#changed();
    });
  }

  async #load(part: number, url?: string): Promise<void> {
    this.#runtime ??= await runtimeFor(this.plan, {
      logged: (entry) => this.#logged(entry),
      changed: () => this.#changed(),
      began: () => this.#began(),
      ended: (leaving) => this.#ended(leaving),
      unreachable: () => this.dispatchEvent(new Event("unreachable")),
      lostRecord: () => {
        this.hasLostRecord = true;
        this.#changed();
      },
    });
    this.current = part;
    [this.#hasLeft, this.#hasBegun, this.hasLostRecord] = [false, false, false];
    // Content may call the API in its first script, so the runtime is ready before the frame exists.
    const src = await this.#runtime.open(part);
    this.dispatchEvent(new Event("opening"));
    this.phase = "playing";
    this.#place.write({ current: part, visited: [...this.#visited.add(part)] });
    const frame = Object.assign(document.createElement("iframe"), {
      title: this.plan.title,
      allow: FRAME_PERMISSIONS,
      src: url?.startsWith("#") ? src.replace(/#.*/, "") + url : (url ?? src),
    });
    frame.addEventListener("load", () => {
      if (this.#isMoving) return;
      this.#loadedPath = frame.contentDocument?.location.pathname ?? "";
      if (EXIT_PAGE.test(this.#loadedPath)) this.#saidFarewell();
      this.dispatchEvent(new Event("page"));
    });
    fitToFrame(this.screen.appendChild(frame), this.screen);
  }

  /** Removing the frame outright would skip `beforeunload`, where some courses save. */
  async #unload(): Promise<void> {
    const frame = this.screen.querySelector("iframe");
    if (!frame) return;
    await new Promise((done) => {
      frame.addEventListener("load", done);
      setTimeout(done, UNLOAD_WAIT_MS);
      frame.contentWindow?.location.replace("about:blank");
    });
    frame.remove();
  }

  #saidFarewell(): void {
    this.#hasLeft = true;
    // An ending that the course has asked for comes first.
    if (this.#ending === undefined) this.#ended("stay");
  }

  #began(): void {
    this.#hasBegun = true;
    if (this.#hasLeft) return;
    this.#cancelEnding();
    if (this.phase === "finished") this.phase = "playing";
    this.#changed();
  }

  #ended(leaving: NavigationRequest): void {
    if (this.#isMoving || this.phase === "exited") return;
    clearTimeout(this.#ending);
    const follow = (): void => {
      if (leaving === "exit") this.exit();
      else if (typeof leaving === "object") this.open(leaving.choice);
      else if (leaving !== "stay") this.open(this.current + (leaving === "next" ? 1 : -1));
      else this.phase = "finished";
      this.#changed();
    };
    this.#ending = window.setTimeout(follow, leaving === "stay" || leaving === "exit" ? ENDING_WAIT_MS : 0);
  }

  #cancelEnding(): void {
    clearTimeout(this.#ending);
    this.#ending = undefined;
  }

  #logged(entry: LogEntry): void {
    const text = entry.text.length > MAX_LINE_LENGTH ? `${entry.text.slice(0, MAX_LINE_LENGTH)}…` : entry.text;
    if (this.log.push({ ...entry, text }) > MAX_LOGGED) this.log.shift();
    this.#changed();
  }

  /** A course can make hundreds of calls at once, and they get one redraw. */
  #changed(): void {
    if (this.#isChanged) return;
    this.#isChanged = true;
    setTimeout(() => {
      this.#isChanged = false;
      this.dispatchEvent(new Event("change"));
    }, 30);
  }
}
