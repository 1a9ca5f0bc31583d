import type { Snapshot } from "~/domain/courses/places/snapshot";
import type { CourseWindow } from "../course-window/patching";
import { withoutGrant } from "../saved";
import { attempt } from "./attempt";
import type { Course } from "./course";
import { isDrawn, isUncovered, MAX_NAME_LENGTH, type Thing, thingsIn } from "./things";

const MAX_THINGS = 30;
/** Stands for a canvas, whose drawing cannot be known again. Nothing on a screen has this name. */
const UNREADABLE = "";
/** Within this share of the width that it had, a course is taken to be laid out as it was. */
const SAME_WIDTH = 0.15;
/** In another layout, menus and captions come and go, so only the things nearest the middle must all be there. */
const CORE_THINGS = 5;

/** The words and pictures nearest the middle of the screen, the nearest first. */
export function sightOf(course: Course): string[] {
  const told = toldByAdapter(course);
  if (told) return told;
  const views = showingWindows(course);
  if (views.some((view) => fillingElement(view, "canvas"))) return [UNREADABLE];
  return [...new Set(inView(views.flatMap(thingsIn)).map(({ name }) => name))].slice(0, MAX_THINGS);
}

export function canBeKnown({ sight }: Snapshot): boolean {
  return sight.length > 0 && sight[0] !== UNREADABLE;
}

/** Whether the course shows that sight again. It is scrolled to where the sight's first thing is in the middle. */
export function findSight(course: Course, snapshot: Snapshot): boolean {
  const [sight, told] = [snapshot.sight.map(withoutGrant), toldByAdapter(course)];
  if (told) return sight.length > 0 && JSON.stringify(told) === JSON.stringify(sight);

  const things = showingWindows(course).flatMap(thingsIn);
  const names = new Set(things.map(({ name }) => name));
  const width = course.lms.screen.clientWidth;
  const isSameLayout = Math.abs(width - (snapshot.width ?? width)) <= SAME_WIDTH * width;
  const needed = isSameLayout ? sight : sight.slice(0, CORE_THINGS);
  if (!needed.every((name) => names.has(name))) return false;

  const [anchor] = things.filter(({ name }) => name === sight[0]).sort((a, b) => a.distance - b.distance);
  if (!anchor) return false;
  const isInSight = (): boolean => {
    const seen = inView(showingWindows(course).flatMap(thingsIn)).map(({ name }) => name);
    // A screen that has more in its middle than the noted one had is another screen.
    return seen.includes(anchor.name) && (!isSameLayout || sight.includes(seen[0] ?? UNREADABLE));
  };
  if (anchor.distance <= 0.5 && isInSight()) return true;
  scrollToMiddle(anchor.element);
  return isInSight();
}

/** The video that the course is, as opposed to one that a page holds. */
export function mainVideo(course: Course): HTMLVideoElement | undefined {
  return showingWindows(course).flatMap((view) => fillingElement(view, "video") ?? [])[0];
}

function toldByAdapter(course: Course): string[] | undefined {
  const player = course.player();
  const told = player && attempt(() => course.adapter?.sight?.(player.view));
  return told?.slice(0, MAX_THINGS).map((name) => withoutGrant(String(name)).slice(0, MAX_NAME_LENGTH));
}

function inView(things: Thing[]): Thing[] {
  const nearest = things.filter(({ distance }) => distance <= 1).sort((a, b) => a.distance - b.distance);
  return nearest.slice(0, 10 * MAX_THINGS).filter(({ element }) => isUncovered(element));
}

function showingWindows(course: Course): CourseWindow[] {
  const isShowing = ({ frameElement, parent }: Window): boolean =>
    !frameElement ||
    frameElement.ownerDocument === document ||
    (isDrawn(frameElement) && isShowing(frameElement.ownerDocument.defaultView ?? parent));
  return course.windows().filter((view) => view.innerWidth > 1 && view.innerHeight > 1 && isShowing(view));
}

function fillingElement<Tag extends "canvas" | "video">(view: CourseWindow, tag: Tag) {
  return [...view.document.querySelectorAll(tag)].find((element) => {
    const { width, height } = element.getBoundingClientRect();
    return isDrawn(element) && width * height > (view.innerWidth * view.innerHeight) / 4;
  });
}

/** `scrollIntoView` would move the page around the stage too. */
function scrollToMiddle(element: Element): void {
  const view = element.ownerDocument.defaultView;
  for (let box = element.parentElement; box && view; box = box.parentElement) {
    const isRoot = box === element.ownerDocument.scrollingElement;
    if (!isRoot && !/auto|scroll/.test(view.getComputedStyle(box).overflowY)) continue;
    const { top, height } = element.getBoundingClientRect();
    box.scrollBy({ top: top + height / 2 - view.innerHeight / 2, behavior: "instant" });
  }
}
