import type { CourseWindow } from "../../course-window/patching";
import type { Adapter } from "./adapter";

/** Classic Captivate has `movie` and `vm`. The new one, from version 12, has `cpACAPInterface`. */
interface Player {
  cp: {
    model: { data: Record<string, { slides?: string; lb?: string; from?: number } | undefined> };
    movie?: { play(): void };
    vm?: { varInfos: { name: string; systemDefined: boolean }[] };
  };
  cpAPIInterface: {
    /** From 1. */
    getCurrentSlideIndex(): number;
    getCurrentFrame(): number | undefined;
    getVariableValue(name: string): unknown;
    setVariableValue(name: string, value: unknown): void;
  };
  cpACAPInterface: { navigateToItem(id: string): void };
}

interface Memory {
  frame?: number;
  /** The author's own. */
  variables: [name: string, value: unknown][];
}

const START_BUTTON = "#playImage, .cp-slide-play-button button";
/** Its preloader, its password box, and its notice that the project has expired. */
const BARRIERS = "#preloaderImage, #pwdv, #exdv";

export const adapter: Adapter = {
  current(view) {
    const index = playerIn(view).cpAPIInterface.getCurrentSlideIndex() - 1;
    const id = slidesIn(view)[index];
    if (!id || shown(view, `${START_BUTTON}, ${BARRIERS}`)) return undefined;
    return { id, title: playerIn(view).cp.model.data[id]?.lb || `Slide ${index + 1}` };
  },

  begin(view) {
    const { cp, cpAPIInterface } = playerIn(view);
    if (!cpAPIInterface || !shown(view, START_BUTTON)) return;
    if (cp.vm) cp.movie?.play();
    else shown(view, START_BUTTON)?.click();
  },

  goTo(view, id, memory) {
    const { cp, cpAPIInterface, cpACAPInterface } = playerIn(view);
    const index = slidesIn(view).indexOf(id);
    if (index < 0) return;
    // A slide's opening actions read them.
    if (memory) setVariables(view, memory);
    if (cp.vm) cpAPIInterface.setVariableValue("cpCmndGotoSlideAndResume", index);
    else cpACAPInterface.navigateToItem(id);
  },

  save(view) {
    const { cp, cpAPIInterface } = playerIn(view);
    const names = cp.vm?.varInfos.filter(({ systemDefined }) => !systemDefined).map(({ name }) => name) ?? [];
    const variables = names.map((name): [string, unknown] => [name, cpAPIInterface.getVariableValue(name)]);
    return JSON.stringify({ frame: cpAPIInterface.getCurrentFrame(), variables } satisfies Memory);
  },

  settle(view, memory) {
    const { frame }: Memory = JSON.parse(memory);
    setVariables(view, memory);
    if (frame) playerIn(view).cpAPIInterface.setVariableValue("cpCmndGotoFrameAndResume", frame - 1);
  },

  /** Classic Captivate draws each object on a canvas of its own, and names it in the page. */
  sight(view) {
    if (!playerIn(view).cp.vm) throw new Error("The new player's text is in its page.");
    const showing = [...view.document.querySelectorAll<HTMLElement>("#div_Slide [id]")].filter(
      (element) => element.matches("canvas, .cp-frameset") && isShown(element),
    );
    const names = showing.map(({ id, textContent }) => id + textContent).sort();
    let digest = 0;
    for (const letter of names.join()) digest = (Math.imul(digest, 31) + letter.charCodeAt(0)) | 0;
    return [`${names.length} objects`, String(digest)];
  },
};

function playerIn(view: CourseWindow): Player {
  return view as CourseWindow & Player;
}

function slidesIn(view: CourseWindow): string[] {
  return playerIn(view).cp.model.data.project_main?.slides?.split(",") ?? [];
}

function setVariables(view: CourseWindow, memory: string): void {
  const { variables }: Memory = JSON.parse(memory);
  for (const [name, value] of variables) playerIn(view).cpAPIInterface.setVariableValue(name, value);
}

function shown({ document }: CourseWindow, selector: string): HTMLElement | undefined {
  return [...document.querySelectorAll<HTMLElement>(selector)].find(isShown);
}

function isShown(element: HTMLElement): boolean {
  const style = element.ownerDocument.defaultView?.getComputedStyle(element);
  return element.getClientRects().length > 0 && style?.visibility === "visible";
}
