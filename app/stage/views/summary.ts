import { countDone } from "../completion";
import type { Lms } from "../lms";
import { partOf } from "../plan";
import { bookmarkText, type Question, scoreText, timeText } from "../report";
import { el, fill, statusBadge } from "./dom";

/** What the LMS knows, in plain words. */
export function drawSummary(view: HTMLElement, lms: Lms): void {
  const { score, seconds, bookmark, questions } = lms.report();
  const fact = (name: string, value: Node | string | undefined): HTMLElement =>
    el(
      "div",
      {},
      el("dt", {}, name),
      el("dd", value ? { dir: "auto" } : { class: "unreported" }, value || "Not reported yet"),
    );

  fill(
    view,
    lms.plan.parts.length > 1 &&
      el(
        "p",
        { class: "about-part" },
        el("strong", { dir: "auto" }, partOf(lms.plan, lms.current).title),
        progressOf(lms),
      ),
    el(
      "dl",
      { class: "facts" },
      fact("Status", statusBadge(lms.status())),
      fact("Score", scoreText(score)),
      fact("Time", timeText(seconds)),
      fact("Bookmark", bookmark && bookmarkText(bookmark).slice(0, 160)),
    ),
    el("h3", {}, "Questions answered"),
    questions.length > 0
      ? el("ol", { class: "questions" }, ...questions.map(questionItem))
      : el("p", { class: "unreported" }, "None yet."),
  );
}

export function progressOf(lms: Lms): string {
  return ` ${countDone(lms)} of ${lms.plan.parts.length} parts done`;
}

function questionItem({ text, answer, isCorrect }: Question): HTMLElement {
  const verdict = isCorrect !== undefined && statusBadge(isCorrect ? "Correct" : "Incorrect");
  return el(
    "li",
    {},
    el("p", { dir: "auto" }, text),
    el("p", { class: "answer" }, verdict, " ", el("bdi", {}, answer || "No answer was sent")),
  );
}
