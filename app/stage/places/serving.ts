import type { Opening } from "~/domain/courses/places/snapshot";
import { type CourseWindow, intercept } from "../course-window/patching";
import type { Lms } from "../lms";
import type { StagePlan } from "../plan";
import { postToPlayer } from "../player-messages";
import { withGrant } from "../saved";
import { el } from "../views/dom";
import { watchStart } from "./adapters/index";
import { keepApart } from "./apart";
import { restoreProgress, watchCookies, watchStorage } from "./progress";

/** The stage's side of tours. Make it before the `Lms`, which reads saved progress. What it rarely needs is loaded then. */
export class Places {
  /** Until the visitor has the course, its only question is whether to resume. */
  #isArriving: boolean;

  constructor(readonly plan: StagePlan) {
    if (plan.opening) plan.opening = JSON.parse(withGrant(JSON.stringify(plan.opening)));
    this.#isArriving = Boolean(plan.opening);
    if (!plan.isApart) {
      watchStorage();
      return;
    }
    keepApart(window);
    if (plan.opening?.snapshot) restoreProgress(plan, plan.opening.snapshot);
  }

  prepare(view: CourseWindow): void {
    watchStart(this.plan, view, this.#isArriving);
    if (this.plan.isApart) keepApart(view);
    else watchCookies(view);
    if (!this.#isArriving) return;
    intercept(view, "confirm", (proceed) => this.#isArriving || proceed());
    for (const type of ["pointerdown", "keydown"])
      view.addEventListener(type, ({ isTrusted }) => (this.#isArriving &&= !isTrusted), true);
  }

  async open(lms: Lms, opening: Opening): Promise<void> {
    const curtain = el("div", { class: "curtain" });
    lms.screen.after(curtain);
    const arriving = await import("./arriving").catch(() => lms.open());
    const visitor = { show: () => curtain.remove(), hasTakenOver: () => !this.#isArriving };
    const arrival = await arriving?.arrive(lms, opening, visitor).catch(() => "none" as const);
    curtain.remove();
    this.#isArriving = false;
    // A course that has not loaded says nothing of where it can open.
    if (arrival && lms.phase !== "broken") postToPlayer({ stage: "arrived", arrival });
  }

  async mark(lms: Lms, mayReopen: boolean): Promise<void> {
    const { mark } = await import("./marking");
    postToPlayer({ stage: "marked", ...(await mark(lms, mayReopen)) });
  }
}
