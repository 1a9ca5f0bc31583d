import { isHosted, stageUrl } from "../address";
import type { Need, Needs } from "../course-window/needs";
import type { Lms } from "../lms";
import { isFramed } from "../parent";
import { postToPlayer } from "../player-messages";
import { hasStorage } from "../saved";
import { button, el, fill, whenChanged } from "./dom";

const REASONS: Record<Need | "storage", string> = {
  top: "This course needs a browser tab to itself.",
  api: "This course may need a browser tab to itself.",
  microphone: "This course can use the microphone or camera only in its own tab.",
  threads: "This course needs shared memory, which browsers allow only in its own tab.",
  storage: "This browser blocks storage here, so the course may not start or keep your place.",
};

export interface OwnTabOffer extends Needs {
  view: HTMLElement;
}

/** Offers the course's own tab once it has shown a need for one. `hash` gives what to carry there. */
export function ownTabOffer(hash: () => string): OwnTabOffer {
  const view = el("div", { class: "strip", role: "status", hidden: "" });
  const needs = new Set<Need | "storage">();

  function offer(need: Need | "storage"): void {
    // An exported site cannot send the headers for shared memory, and a tab has all the rest.
    if (needs.has(need) || !(need === "threads" ? isHosted && isSecureContext : isFramed)) return;
    needs.add(need);
    const url = stageUrl({ isolated: needs.has("threads") });
    if (url === stageUrl({ isolated: false }) && !isFramed) return;
    const label = need === "storage" ? "Open the course in its own tab" : "Continue in its own tab";
    const link = isFramed
      ? el("a", { href: url, target: "_blank", rel: "noopener" }, label)
      : el("a", { href: url }, "Start it with shared memory");
    const carry = (): void => link.setAttribute("href", url + hash());
    link.addEventListener("pointerdown", carry);
    link.addEventListener("click", () => {
      carry();
      setTimeout(() => postToPlayer({ stage: "left" }), 100);
    });
    const reason = isFramed ? REASONS[need] : "This course asks for shared memory.";
    fill(
      view,
      el("p", {}, `${reason} `, link),
      button("Dismiss", () => (view.hidden = true)),
    );
    view.hidden = false;
  }

  function withdraw(need: Need): void {
    if (needs.delete(need) && needs.size === 0) view.hidden = true;
  }

  if (!hasStorage()) offer("storage");
  return { view, notice: offer, withdraw };
}

export function connectionNotice(lms: Lms): HTMLElement {
  const view = el("div", { class: "strip", role: "status", hidden: "" });
  const redraw = whenChanged();
  function draw(): void {
    const isRecorded = lms.plan.standard === "xapi" || lms.plan.standard === "cmi5";
    const effect = isRecorded ? "Answers are not being recorded" : "Some of the course may not load";
    view.hidden = lms.phase === "broken" || !(lms.isOffline || lms.hasLostRecord);
    if (view.hidden) fill(view);
    else if (lms.isOffline) fill(view, el("p", {}, `The connection was lost. ${effect} until it is back.`));
    else
      fill(
        view,
        el("p", {}, "The site has lost this session, so answers are not being recorded."),
        button("Reopen the course", () => lms.open()),
      );
  }
  lms.addEventListener("change", () => redraw([lms.isOffline, lms.hasLostRecord, lms.phase], draw));
  return view;
}
