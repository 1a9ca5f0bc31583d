import { hasDrawn, windowsOf } from "../drawn";
import type { Lms } from "../lms";
import { el } from "./dom";

const LOOK_MS = 100;
/** A course may draw in a way that cannot be told from here, so one that has loaded is soon left alone. */
const BLANK_MS = 5000;
/** The rest of the bar is for the time that a course takes to start. */
const FETCHED_PERCENT = 90;

/** Lies over a course's frame while that is blank or behind the curtain. It has no background and takes no pointer. */
export function loadingView(lms: Lms): HTMLElement {
  const words = el("p", { role: "status" });
  const meter = el("div", { class: "meter", role: "progressbar", "aria-label": "Loading" });
  const view = el("div", { class: "loading" }, el("div", { class: "loading-card" }, words, meter));
  let timer: number | undefined;

  function show(): void {
    let blankMs = 0;
    view.hidden = false;
    clearInterval(timer);
    timer = window.setInterval(() => {
      const windows = windowsOf(lms.page());
      const isCurtained = Boolean(view.parentElement?.querySelector(".curtain"));
      blankMs = haveLoaded(windows) ? blankMs + LOOK_MS : 0;
      if (!isCurtained && (lms.phase !== "playing" || blankMs >= BLANK_MS || hasDrawn(lms.screen))) return hide();
      // A live region is read out when its words change, and not for those that it starts with.
      if (!words.textContent)
        words.textContent = isCurtained ? "Opening the course at this place..." : "Loading the course...";
      if (lms.plan.codeBytes) advance(Math.min(1, fetchedBytes(windows) / lms.plan.codeBytes));
    }, LOOK_MS);
  }

  function hide(): void {
    clearInterval(timer);
    view.hidden = true;
    words.textContent = "";
    meter.removeAttribute("aria-valuenow");
    meter.style.removeProperty("--done");
  }

  function advance(share: number): void {
    const percent = Math.round(FETCHED_PERCENT * share);
    if (percent <= Number(meter.getAttribute("aria-valuenow"))) return;
    meter.setAttribute("aria-valuenow", String(percent));
    meter.style.setProperty("--done", `${percent}%`);
  }

  lms.addEventListener("opening", show);
  show();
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
