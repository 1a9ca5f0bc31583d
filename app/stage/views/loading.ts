import { hasDrawn, windowsOf } from "../drawn";
import type { Lms } from "../lms";
import { el } from "./dom";

const LOOK_MS = 100;
/** A course may draw in a way that cannot be told from here, so one that has loaded is soon left alone. */
const BLANK_MS = 5000;
/** A player may drop its spinner, or its start screen, long before its first slide has come. */
const WATCH_MS = 120_000;
/** A course that has gone blank again is taken to be loading for this long after each file. */
const FILE_MS = 10_000;
/** A shorter blank is a change of screens. */
const GAP_MS = 700;
/** The rest of the bar is for the time that a course takes to start. */
const FETCHED_PERCENT = 90;
/** So little could hardly be seen, so the bar goes on sweeping. */
const SLIVER_PERCENT = 5;

/** Lies over a course's frame while that is blank or behind the curtain. It has no background and takes no pointer. */
export function loadingView(lms: Lms): HTMLElement {
  const words = el("p", { role: "status" });
  const meter = el("div", { class: "meter", role: "progressbar", "aria-label": "Loading" });
  const view = el("div", { class: "loading" }, el("div", { class: "loading-card" }, words, meter));
  let timer: number | undefined;

  function look(each: (windows: Window[]) => void): void {
    clearInterval(timer);
    timer = window.setInterval(() => each(windowsOf(lms.page())), LOOK_MS);
  }

  function coverOpening(): void {
    let blankMs = 0;
    view.hidden = false;
    look((windows) => {
      const isCurtained = Boolean(view.parentElement?.querySelector(".curtain"));
      blankMs = haveLoaded(windows) ? blankMs + LOOK_MS : 0;
      if (!isCurtained) {
        const isDrawn = hasDrawn(lms.screen);
        if (isDrawn || lms.phase !== "playing" || blankMs >= BLANK_MS) return coverGaps(isDrawn);
      }
      say(isCurtained ? "Opening the course at this place..." : "Loading the course...");
      if (lms.plan.codeBytes) advance(Math.min(1, fetchedBytes(windows) / lms.plan.codeBytes));
    });
  }

  function coverGaps(isDrawn: boolean): void {
    let [watchedMs, quietMs, blankMs, bytes, wasSeen] = [0, 0, 0, 0, isDrawn];
    hide();
    look((windows) => {
      const before = bytes;
      bytes = fetchedBytes(windows);
      watchedMs += LOOK_MS;
      quietMs = bytes === before ? quietMs + LOOK_MS : 0;
      const isOver = lms.phase !== "playing" || watchedMs >= WATCH_MS;
      const isBlank = !isOver && quietMs < FILE_MS && !hasDrawn(lms.screen);
      wasSeen ||= !isBlank && quietMs < FILE_MS;
      blankMs = isBlank && wasSeen ? blankMs + LOOK_MS : 0;
      if (isOver) clearInterval(timer);
      if (blankMs < GAP_MS) return hide();
      if (!view.hidden) say("Loading the course...");
      view.hidden = false;
    });
  }

  /** A live region is read out when its words change, and not for those that it starts with. */
  function say(text: string): void {
    words.textContent ||= text;
  }

  function hide(): void {
    if (view.hidden) return;
    view.hidden = true;
    words.textContent = "";
    meter.removeAttribute("aria-valuenow");
    meter.style.removeProperty("--done");
  }

  function advance(share: number): void {
    const percent = Math.round(FETCHED_PERCENT * share);
    if (percent <= Number(meter.getAttribute("aria-valuenow") ?? SLIVER_PERCENT)) return;
    meter.setAttribute("aria-valuenow", String(percent));
    meter.style.setProperty("--done", `${percent}%`);
  }

  lms.addEventListener("opening", coverOpening);
  coverOpening();
  return view;
}

/** A new frame holds an empty page until its own arrives. */
function haveLoaded(windows: Window[]): boolean {
  const hasArrived = windows[0] !== undefined && windows[0].location.href !== "about:blank";
  return hasArrived && windows.every(({ document }) => document.readyState === "complete");
}

function fetchedBytes(windows: Window[]): number {
  const entries = windows.flatMap(({ performance }) => performance.getEntries() as PerformanceResourceTiming[]);
  return entries.reduce((sum, { encodedBodySize = 0 }) => sum + encodedBodySize, 0);
}
