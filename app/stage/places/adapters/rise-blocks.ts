import type { CourseWindow } from "../../course-window/patching";
import { digest } from "./digest";

/** Where a lesson is scrolled to, in terms that hold on any screen. */
export interface Position {
  block: string;
  /** How far down that block the middle of the screen is, where 1 is its end. */
  depth: number;
  /** The blocks that are on the screen. */
  seen: string[];
  /** What is open in them, as a block's id and the index of one of its `CONTROLS`. */
  open: [string, number][];
  step: number;
}

/** Accordions, markers, tabs, the steps of a process, and flashcards. Rise's progress does not say which are open. */
const CONTROLS = "[aria-expanded], [role=tab], [aria-current], .blocks-tabs__header-item, .flashcard, .block-flashcard";
const OPEN =
  "[aria-expanded=true], [aria-selected=true], [aria-current=true], [class*='--active'], [class*='--flipped']";
const CHOSEN = ":checked, [aria-checked=true]";
/** A stepped microlearning draws only the blocks of one step. */
const STEPS = ".blocks-slide-indicator__button";
/** Pictures that are still loading move what is below them, and Rise scrolls by itself when a lesson opens. */
const HOLD_MS = 6000;
/** A block's margin, which shows nothing of it. */
const EDGE_PX = 30;
const STEP_MS = 100;

/** A screen of another size holds other blocks, so a position is judged by those that it was noted with. */
const held = new WeakMap<Document, string[]>();

export function positionIn(view: CourseWindow): Position | undefined {
  const middle = middleBlock(view);
  if (!middle) return undefined;
  const { top, height } = middle.getBoundingClientRect();
  const blocks = blocksOnScreen(view);
  const open = blocks.flatMap((block) =>
    [...block.querySelectorAll(CONTROLS)].flatMap((control, index): Position["open"] =>
      control.matches(OPEN) ? [[idOf(block), index]] : [],
    ),
  );
  const step = [...view.document.querySelectorAll(STEPS)].findIndex((button) => button.matches(OPEN));
  return {
    block: idOf(middle),
    depth: (view.innerHeight / 2 - top) / Math.max(height, 1),
    seen: blocks.map(idOf),
    open,
    step,
  };
}

/** Keeps to the position until the lesson has settled, or the visitor takes over. */
export function holdPosition(view: CourseWindow, { block, depth, seen, open, step }: Position): void {
  held.set(view.document, seen);
  const unopened = new Set(open);
  const find = (id: string): HTMLElement | undefined => blocksIn(view).find((one) => idOf(one) === id);
  const timer = view.setInterval(() => {
    const stepButton = view.document.querySelectorAll<HTMLElement>(STEPS)[step];
    if (stepButton && !stepButton.matches(OPEN)) stepButton.click();
    for (const entry of unopened) {
      const control = find(entry[0])?.querySelectorAll<HTMLElement>(CONTROLS)[entry[1]];
      if (control && unopened.delete(entry) && !control.matches(OPEN))
        (control.querySelector<HTMLElement>("button[class*=flip]") ?? control).click();
    }
    const target = find(block);
    if (!target) return;
    const { top, height } = target.getBoundingClientRect();
    target.closest(".page-wrap")?.scrollBy({ top: top + depth * height - view.innerHeight / 2, behavior: "instant" });
  }, STEP_MS);
  const release = (): void => {
    view.clearInterval(timer);
    held.delete(view.document);
  };
  view.setTimeout(release, HOLD_MS);
  for (const type of ["wheel", "pointerdown", "keydown", "hashchange"])
    view.addEventListener(type, release, { once: true, capture: true });
}

export function sightOfBlocks(view: CourseWindow): string[] {
  const middle = middleBlock(view);
  const seen = held.get(view.document);
  const blocks = seen ? blocksIn(view).filter((block) => seen.includes(idOf(block))) : blocksOnScreen(view);
  if (middle) return [idOf(middle), digest(blocks.map(lookOf).join())];
  // The cover has no blocks, and reopens at its top.
  const isScrolled = (view.document.querySelector("h1")?.getBoundingClientRect().top ?? 0) < 0;
  return [view.location.hash.includes("/lessons/") ? lookOf(view.document.body) : "cover", String(isScrolled)];
}

function lookOf(part: Element): string {
  const changed = [...part.querySelectorAll(`${OPEN}, ${CHOSEN}`)].map(nameOf);
  const typed = [...part.querySelectorAll<HTMLInputElement>("input[type=text], textarea")].map(({ value }) => value);
  const framed = [...part.querySelectorAll("iframe")].map((frame) => frame.contentDocument?.body?.textContent);
  return digest([part.textContent, changed, typed, ...framed].join("|"));
}

/** A radio button or a marker has no words of its own. */
function nameOf(element: Element): string {
  const labelled = element.closest("label, li") ?? element;
  return `${labelled.textContent} ${[...(labelled.parentElement?.children ?? [])].indexOf(labelled)}`;
}

/** A Continue block that has been passed may stay behind with no height. A quiz has no blocks, and counts as one. */
function blocksIn({ document }: CourseWindow): HTMLElement[] {
  const blocks = [...document.querySelectorAll<HTMLElement>("[data-block-id]:not([data-block-id] *)")];
  if (blocks.length === 0) return [...document.querySelectorAll<HTMLElement>(".page-wrap .page__content")];
  return blocks.filter((block) => block.offsetHeight > 0);
}

function idOf(block: HTMLElement): string {
  return block.dataset.blockId ?? "";
}

function middleBlock(view: CourseWindow): HTMLElement | undefined {
  const blocks = blocksIn(view);
  return blocks.find((block) => block.getBoundingClientRect().bottom > view.innerHeight / 2) ?? blocks.at(-1);
}

function blocksOnScreen(view: CourseWindow): HTMLElement[] {
  return blocksIn(view).filter((block) => {
    const { top, bottom } = block.getBoundingClientRect();
    return bottom > EDGE_PX && top < view.innerHeight - EDGE_PX;
  });
}
