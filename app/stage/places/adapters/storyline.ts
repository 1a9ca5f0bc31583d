import type { CourseWindow } from "../../course-window/patching";
import { attempt } from "../course";
import type { Adapter } from "./adapter";
import { digest } from "./digest";
import { type Player, playerIn, type Slide, type SlideObject, type StorylineWindow } from "./storyline-player";

interface Memory {
  /** The one in the main window, which a lightbox may cover. */
  slide?: string;
  state: string;
  /** The markers that are open, which the player's state leaves out. */
  markers: string[];
  variables: [name: string, value: unknown][];
}

const START_BUTTONS = [
  ".mobile-start-overlay.shown .mobile-start-resume-text > *",
  ".mobile-start-overlay.shown svg",
  "#overlay-playbutton.opaque .start-overlay div",
];
/** Which of these a start screen listens for depends on the device and on the player's age. */
const PRESSES = ["click", "touchend", "touchstart"];
const LOOKS = ["ObjectState", "nXPos", "nYPos", "Rotation", "Expanded"];

const LOOK_MS = 150;

const restored = new WeakSet<Document>();

export const adapter: Adapter = {
  current(view) {
    const slide = playerIn(view).windowManager.getCurrentWindowSlide();
    if (!slide || slide.slideReady === false || slide.getScene().get("isMessageScene")) return undefined;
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

  save(view) {
    const { presentation, windowManager, resumer, courseStateHelper } = playerIn(view);
    // With resume off, the player does not keep these up to date.
    if (!resumer.sceneResume) resumer.createSceneResumeArray();
    presentation.scenes().forEach((scene) => void resumer.saveSceneData(scene));
    const slide = windowManager.windows[0]?.getCurrentSlide()?.absoluteId;
    const markers = shownIn(playerIn(view)).flatMap((object) => (object.prop("Expanded") ? object.id : []));
    const variables = presentation
      .variables()
      .map((one): Memory["variables"][number] => [one.get("name"), one.value()]);
    return JSON.stringify({ slide, markers, variables, state: courseStateHelper.getState() } satisfies Memory);
  },

  settle(view, memory) {
    restore(view, memory);
    finishOnceStarted(view, JSON.parse(memory));
  },

  sight(view) {
    const player = playerIn(view);
    const words = [...view.document.querySelectorAll(".slide-object.shown :is(text, p, input, textarea)")]
      .filter((element) => element.getClientRects().length > 0)
      .map((element) => (element as HTMLInputElement).value ?? element.textContent);
    return [
      slidesIn(player)
        .map(({ id }) => id)
        .join(),
      digest(shownIn(player).map(lookOf).join()),
      digest(words.join("")),
    ];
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

function closeLightboxes({ windowManager, pubSub, events }: Player): void {
  for (const box of windowManager.windows.slice(1).reverse()) pubSub.trigger(events.window.CLOSING, box.getId());
}

/** Has the player resume from `memory`, as it would have on starting. Says whether it is doing so. It is tried once. */
function restore(view: StorylineWindow, memory: string): boolean {
  if (restored.has(view.document)) return false;
  restored.add(view.document);
  const { slide, state }: Memory = JSON.parse(memory);
  const player = playerIn(view);
  const { presentation, windowManager, resumer, courseStateHelper } = player;
  const [main] = windowManager.windows;
  const showing = main?.getCurrentSlide();
  if (!main?.rebuildCurSlide || !showing) return false;

  view.vRestoreStateData = state;
  courseStateHelper.initialize();
  if (!resumer.processResumeData(courseStateHelper.resumeData)) return false;
  closeLightboxes(player);
  // A slide takes its state only as it opens, and one that is open would react to the variables changing.
  showing.currView?.killSlide();
  let isLeaving = false;
  try {
    main.state.history.length = 0;
    presentation.variables().resetValues();
    // Closing the slide saved the present state over the one that was read.
    resumer.processResumeData(courseStateHelper.resumeData);
    resumer.setResumeData();
    isLeaving = showing.absoluteId !== slide;
  } finally {
    if (!isLeaving) {
      if (!main.getCurrentSlide()) main.state.history.push(showing);
      showing.resetBeforeView();
      main.rebuildCurSlide();
    }
  }
  return true;
}

/** Reopening a slide runs its first triggers again, which may add to a score a second time. */
function finishOnceStarted(view: StorylineWindow, memory: Memory, wasReady = false): void {
  const isReady = Boolean(adapter.current(view));
  if (!isReady || !wasReady)
    return void setTimeout(() => attempt(() => finishOnceStarted(view, memory, isReady)), LOOK_MS);
  const api = view.GetPlayer?.();
  for (const [name, value] of memory.variables) if (api?.GetVar(name) !== value) api?.SetVar(name, value);
  for (const { id, currView } of shownIn(playerIn(view)))
    if (memory.markers.includes(id)) currView?.refs.innard.showComplete();
}

function slidesIn({ windowManager }: Player): Slide[] {
  return windowManager.windows.flatMap((one) => one.getCurrentSlide() ?? []);
}

function shownIn(player: Player): SlideObject[] {
  return slidesIn(player)
    .flatMap((slide) => [slide.getBaseLayer(), ...slide.slideLayers().activeLayers])
    .flatMap(({ objectIndex }) => objectIndex)
    .filter((object) => object.prop("OnStage") && !object.prop("HiddenByLayer"));
}

function lookOf(object: SlideObject): string {
  const values = LOOKS.map((name) => object.prop(name)).map((one) => (typeof one === "number" ? Math.round(one) : one));
  return [object.id, ...values].join().replace(/_Hover|_Down/g, "");
}
