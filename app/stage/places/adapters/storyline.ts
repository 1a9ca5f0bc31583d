import type { CourseWindow } from "../../course-window/patching";
import { attempt } from "../attempt";
import type { Adapter } from "./adapter";
import { digest } from "./digest";
import { remember, restore } from "./storyline-memory";
import {
  closeLightboxes,
  type Player,
  playerIn,
  readySlide,
  type Slide,
  type SlideObject,
  shownIn,
  slidesIn,
} from "./storyline-player";

const START_BUTTONS = [
  ".mobile-start-overlay.shown .mobile-start-resume-text > *",
  ".mobile-start-overlay.shown svg",
  "#overlay-playbutton.opaque .start-overlay div",
];
/** Which of these a start screen listens for depends on the device and on the player's age. */
const PRESSES = ["click", "touchend", "touchstart"];
const LOOKS = ["ObjectState", "nXPos", "nYPos", "Rotation", "Expanded"];

export const adapter: Adapter = {
  current(view) {
    const slide = readySlide(playerIn(view));
    if (!slide || slide.getScene().get("isMessageScene")) return undefined;
    return { id: placeIdOf(slide), title: slide.get("title") };
  },

  begin(view) {
    for (const type of PRESSES) startButton(view)?.dispatchEvent(new view.Event(type, { bubbles: true }));
    const { windowManager, resumer, pubSub, events } = playerIn(view);
    if (windowManager.getCurrentWindowSlide()?.id !== "ResumePromptSlide") return;
    pubSub.trigger(events.loader.UNMUTE);
    resumer.applyResumeData(true);
  },

  goTo(view, id, memory) {
    if (!(memory && attempt(() => restore(view, memory)))) jump(playerIn(view), id);
  },

  save: remember,
  settle: restore,

  sight(view) {
    const player = playerIn(view);
    const words = [...view.document.querySelectorAll(".slide-object.shown :is(text, p, input, textarea)")]
      .filter((element) => element.getClientRects().length > 0)
      .map((element) => (element as HTMLInputElement).value ?? element.textContent);
    const slides = slidesIn(player).map(({ id }) => id);
    return [slides.join(), digest(shownIn(player).map(lookOf).join()), digest(words.join(""))];
  },
};

function placeIdOf(slide: Slide): string {
  return slide.getSlideDraw()?.id ?? slide.id;
}

function startButton({ document }: CourseWindow): Element | undefined {
  return START_BUTTONS.flatMap((selector) => document.querySelector(selector) ?? [])[0];
}

function jump(player: Player, id: string): void {
  const target = player.presentation.getFlatSlides().find((slide) => placeIdOf(slide) === id);
  if (!target) return;
  closeLightboxes(player);
  const from = player.windowManager.getCurrentWindowSlide();
  const execute = from?.executePlayerEvent;
  // Restricted and locked navigation work by cancelling this event.
  if (from && execute)
    from.executePlayerEvent = (name, ...details) =>
      name === "onbeforeslidejump" || execute.call(from, name, ...details);
  try {
    player.pubSub.trigger(player.events.request.NEXT_SLIDE, target.absoluteId);
  } finally {
    if (from && execute) from.executePlayerEvent = execute;
  }
}

function lookOf(object: SlideObject): string {
  const values = LOOKS.map((name) => object.prop(name)).map((one) => (typeof one === "number" ? Math.round(one) : one));
  return [object.id, ...values].join().replace(/_Hover|_Down/g, "");
}
