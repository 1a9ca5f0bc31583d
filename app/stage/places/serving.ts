import type { Opening } from "~/domain/courses/places/snapshot";
import { type CourseWindow, intercept } from "../course-window/patching";
import type { Lms } from "../lms";
import type { StagePlan } from "../plan";
import { postToPlayer } from "../player-messages";
import { withGrant } from "../saved";
import { el } from "../views/dom";
import { keepApart } from "./apart";
import { restoreProgress, watchSaving } from "./progress";

/** The stage's side of tours. Make it before the `Lms`, which reads saved progress. What it rarely needs is loaded then. */
export class Places {
  #isArriving: boolean;
  readonly #readProgress: ReturnType<typeof watchSaving>;

  constructor(readonly plan: StagePlan) {
    if (plan.opening) plan.opening = JSON.parse(withGrant(JSON.stringify(plan.opening)));
    if (plan.isApart) keepApart(window);
    if (plan.isApart && plan.opening?.snapshot) restoreProgress(plan.id, plan.opening.snapshot);
    this.#isArriving = Boolean(plan.opening);
    this.#readProgress = watchSaving(plan);
  }

  prepare(view: CourseWindow): void {
    if (!this.plan.isApart) return;
    keepApart(view);
    // Before a course has started, its only question is whether to resume.
    intercept(view, "confirm", (proceed) => this.#isArriving || proceed());
  }

  async open(lms: Lms, opening: Opening): Promise<void> {
    const curtain = el("p", { class: "curtain", role: "status" }, "Opening the course at this place...");
    lms.screen.after(curtain);
    const arriving = await import("./arriving").catch(() => lms.open());
    const arrival = (await arriving?.arrive(lms, opening, () => curtain.remove())) ?? "none";
    curtain.remove();
    this.#isArriving = false;
    // A course that has not loaded says nothing of where it can open.
    if (arriving && lms.phase !== "broken") postToPlayer({ stage: "arrived", arrival });
  }

  async mark(lms: Lms): Promise<void> {
    const { mark } = await import("./marking");
    postToPlayer({ stage: "marked", ...(await mark(lms, this.#readProgress)) });
  }
}
