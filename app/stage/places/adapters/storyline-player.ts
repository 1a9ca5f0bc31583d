import type { CourseWindow } from "../../course-window/patching";

export interface SlideObject {
  id: string;
  /** A marker's label has this. */
  currView?: { refs: { innard: { showComplete(): void } } };
  prop(name: string): unknown;
}

export interface Layer {
  objectIndex: SlideObject[];
}

export interface Slide {
  id: string;
  absoluteId: string;
  /** Older players never set it. */
  slideReady?: boolean;
  currView?: { killSlide(): void };
  get(name: "title"): string;
  resetBeforeView(): void;
  getScene(): Scene;
  getSlideDraw(): { id: string } | undefined;
  getBaseLayer(): Layer;
  slideLayers(): { activeLayers: Layer[] };
  executePlayerEvent(name: string, ...details: unknown[]): unknown;
}

interface Variable {
  get(name: "name"): string;
  value(): unknown;
}

interface Scene {
  get(name: "isMessageScene"): boolean;
}

interface SlideWindow {
  getId(): string;
  getCurrentSlide(): Slide | undefined;
  isWaitingForSlideLoad?(): boolean;
  rebuildCurSlide(): void;
  state: { history: Slide[] };
}

/** The parts of Storyline's player that the adapter uses. */
export interface Player {
  presentation: {
    getFlatSlides(): Slide[];
    scenes(): { forEach(visit: (scene: Scene) => void): void };
    variables(): { resetValues(): void; map<Result>(change: (variable: Variable) => Result): Result[] };
  };
  /** The main window is the first. Any others are lightboxes and prompts. */
  windowManager: { windows: SlideWindow[]; getCurrentWindowSlide(): Slide | undefined };
  pubSub: { trigger(event: string, ...details: unknown[]): void };
  events: { request: { NEXT_SLIDE: string }; window: { CLOSING: string }; loader: { UNMUTE: string } };
  resumer: {
    sceneResume?: string[];
    createSceneResumeArray(): void;
    saveSceneData(scene: Scene): void;
    applyResumeData(resumes: boolean): void;
    processResumeData(data: string): boolean;
    setResumeData(): void;
  };
  /** Its state includes the open slide's, even where that slide is set not to resume. */
  courseStateHelper: { resumeData: string; getState(): string; initialize(): void };
}

export type StorylineWindow = CourseWindow & {
  DS?: Player;
  requirejs?: { _defined: Record<string, unknown> };
  GetPlayer?(): { GetVar(name: string): unknown; SetVar(name: string, value: unknown): void };
  vRestoreStateData?: string;
};

/** Older players have the same parts, as modules. Asking for one with `require` could start it too early. */
export function playerIn({ DS, requirejs }: StorylineWindow): Player {
  if (DS?.windowManager) return DS;
  const part = (name: string): unknown => requirejs?._defined[`helpers/${name}`];
  return {
    presentation: (part("playerGlobals") as Player | undefined)?.presentation,
    windowManager: part("windowManager"),
    pubSub: part("pubSub"),
    events: part("events"),
    resumer: part("resume/resumer"),
    courseStateHelper: part("resume/courseStateHelper"),
  } as Player;
}

/** The one on top, unless it or the next is still loading. */
export function readySlide({ windowManager }: Player): Slide | undefined {
  const slide = windowManager.getCurrentWindowSlide();
  const isLoading = slide?.slideReady === false || windowManager.windows.some((one) => one.isWaitingForSlideLoad?.());
  return isLoading ? undefined : slide;
}

export function slidesIn({ windowManager }: Player): Slide[] {
  return windowManager.windows.flatMap((one) => one.getCurrentSlide() ?? []);
}

export function shownIn(player: Player): SlideObject[] {
  return slidesIn(player)
    .flatMap((slide) => [slide.getBaseLayer(), ...slide.slideLayers().activeLayers])
    .flatMap(({ objectIndex }) => objectIndex)
    .filter((object) => object.prop("OnStage") && !object.prop("HiddenByLayer"));
}

export function closeLightboxes({ windowManager, pubSub, events }: Player): void {
  for (const box of windowManager.windows.slice(1).reverse()) pubSub.trigger(events.window.CLOSING, box.getId());
}
