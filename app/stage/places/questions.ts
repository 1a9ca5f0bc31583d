import type { CourseWindow } from "../course-window/patching";
import { isDrawn } from "./things";

const CHOICES = "button, a, [role=button], input[type=button]";
const DIALOGS = "dialog, [role=dialog], [role=alertdialog]";
const ASKS_TO_RESUME = /\bresume\b|left off|where you were|bookmark|previous(ly)? (location|saved|session)/i;
const AGREES = /^(yes|ok|resume|continue)\b/i;
const MAX_QUESTION_LENGTH = 400;

const pressed = new WeakSet<Element>();

/** Says yes where a course asks, in its own page, whether to carry on. */
export function agreeToResume(view: CourseWindow): void {
  for (const choice of view.document.querySelectorAll<HTMLElement>(CHOICES)) {
    const label = choice.textContent?.trim() || choice.getAttribute("value") || "";
    if (!AGREES.test(label) || pressed.has(choice) || !isDrawn(choice) || !answersQuestion(choice, view)) continue;
    pressed.add(choice);
    choice.click();
    return;
  }
}

/** A lesson can speak of resuming too, so the words must be few, and lie over the page. */
function answersQuestion(choice: HTMLElement, view: CourseWindow): boolean {
  for (let box = choice.parentElement; box; box = box.parentElement) {
    const words = (box.textContent ?? "").replace(/\s+/g, " ");
    if (words.length > MAX_QUESTION_LENGTH) return false;
    const floats = /fixed|absolute/.test(view.getComputedStyle(box).position) && words.includes("?");
    if ((floats || box.matches(DIALOGS)) && ASKS_TO_RESUME.test(words)) return true;
  }
  return false;
}
