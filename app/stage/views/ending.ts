import type { Lms } from "../lms";
import { scoreText, timeText } from "../report";
import { button, el, fill, statusBadge, whenChanged } from "./dom";

/** The result, once a course or part has ended. It sits below a last screen, or stands alone after an exit. */
export function endingView(lms: Lms): HTMLElement {
  const view = el("section", { class: "ending", "aria-label": "Result", hidden: "" });
  const redraw = whenChanged();

  function draw(): void {
    view.hidden = lms.phase === "playing";
    view.dataset.phase = lms.phase;
    if (view.hidden) fill(view);
    else if (lms.phase === "broken") drawTrouble();
    else drawResult();
    if (lms.phase === "exited" && document.hasFocus()) view.querySelector("button")?.focus({ preventScroll: true });
  }

  function drawTrouble(): void {
    const cause =
      lms.trouble ||
      (lms.isOffline
        ? "The connection was lost. The course will open again when it is back."
        : "Check your connection. If the link has closed, open the course from its project's page.");
    const actions = el(
      "div",
      { class: "actions" },
      button("Try again", () => lms.retry(), { class: "primary" }),
      button("Start again", () => lms.reset()),
    );
    fill(
      view,
      el("div", { role: "alert" }, el("h2", {}, "The course could not be opened"), el("p", {}, cause)),
      actions,
    );
  }

  function drawResult(): void {
    const { score, seconds, isComplete, isPassed } = lms.report();
    const hasNext = lms.current + 1 < lms.plan.parts.length;
    const isOver = !hasNext || lms.phase === "exited";
    const figures = [scoreText(score) && `Score ${scoreText(score)}`, timeText(seconds)].filter(Boolean).join(" · ");
    const result = lms.plan.standard !== "web" && el("p", {}, statusBadge(lms.status()), figures && ` ${figures}`);
    const actions = el(
      "div",
      { class: "actions" },
      hasNext && button("Continue", () => lms.open(lms.current + 1)),
      !isComplete && !isPassed && button("Resume", () => lms.open()),
      isOver && button("Replay", () => lms.reset()),
    );
    actions.firstElementChild?.classList.add("primary");
    fill(
      view,
      el("div", { role: "status" }, el("h2", {}, isOver ? "The course has ended" : "This part has ended"), result),
      actions,
    );
  }

  lms.addEventListener("change", () =>
    redraw([lms.phase, lms.isOffline, lms.phase !== "playing" && lms.report()], draw),
  );
  return view;
}
