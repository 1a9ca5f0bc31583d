import type { Lms } from "../lms";
import { button, el, whenChanged } from "./dom";
import { logView } from "./log";
import { drawSummary, progressOf } from "./summary";

export interface Panel {
  view: HTMLElement;
  show(isOpen: boolean): void;
}

/** `onToggle` hears of each opening and closing, whoever asked for it. */
export function panelView(lms: Lms, onToggle: (isOpen: boolean) => void): Panel {
  const summary = el("div", { class: "summary" });
  const log = logView(lms);
  const redraw = whenChanged();
  const heading = el("h2", { id: "panel-title" }, "What the LMS sees");
  const intro = el("p", { class: "unreported" }, "Live from the course as you play. Only you can see it.");
  const actions = el(
    "div",
    { class: "actions" },
    button("Reset", () => lms.reset()),
    button("Close", () => show(false)),
  );
  const view = el(
    "aside",
    { id: "panel", class: "panel", "aria-labelledby": "panel-title", hidden: "" },
    el("header", {}, heading, actions),
    el("div", { class: "panel-body" }, intro, summary, log.view),
  );

  function draw(): void {
    if (view.hidden) return;
    redraw([lms.current, lms.status(), lms.report(), progressOf(lms)], () => drawSummary(summary, lms));
    log.draw();
  }

  function show(isOpen: boolean): void {
    if (view.hidden !== isOpen) return;
    view.hidden = !isOpen;
    draw();
    onToggle(isOpen);
  }

  view.addEventListener("keydown", ({ key }) => key === "Escape" && show(false));
  lms.addEventListener("change", draw);
  return { view, show };
}
