import type { CourseWindow } from "../course-window/patching";

const DIALOGS = "dialog[open], [role=dialog], [role=alertdialog]";
const ASKS_TO_RESUME = /resume|left off|where you were|previous(ly)? (location|saved|session)/i;
const AGREES = /^(yes|ok|resume|continue)\b/i;

/** Says yes where a course with no adapter asks, in its own page, whether to carry on. */
export function agreeToResume({ document }: CourseWindow): void {
  for (const dialog of document.querySelectorAll<HTMLElement>(DIALOGS)) {
    if (dialog.getClientRects().length === 0 || !ASKS_TO_RESUME.test(dialog.textContent ?? "")) continue;
    const choices = [...dialog.querySelectorAll<HTMLElement>("button, a, [role=button]")];
    choices.find((choice) => AGREES.test(choice.textContent?.trim() ?? ""))?.click();
  }
}
