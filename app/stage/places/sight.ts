import type { CourseWindow } from "../course-window/patching";
import { attempt, type Course } from "./course";

interface Thing {
  name: string;
  element: Element;
  /** From the middle of its window, where 1 is the edge. */
  distance: number;
}

const MAX_THINGS = 12;
const MAX_NAME_LENGTH = 80;
const MAX_NODES = 20_000;
/** Stands for a canvas, whose drawing cannot be known again. Nothing on a screen has this name. */
const UNREADABLE = "";

/** The words and pictures nearest the middle of the screen, the nearest first. */
export function sightOf(course: Course): string[] {
  const told = toldByAdapter(course);
  if (told) return told.slice(0, MAX_THINGS);
  const views = course.windows().filter(isShowing);
  const inView = views.flatMap(thingsIn).filter(({ distance }) => distance <= 1);
  const names = [...new Set(inView.sort((a, b) => a.distance - b.distance).map(({ name }) => name))];
  return views.some((view) => fillingElement(view, "canvas")) ? [UNREADABLE] : names.slice(0, MAX_THINGS);
}

/** Whether the course shows that sight again. It is scrolled to where the sight's first thing is in the middle. */
export function findSight(course: Course, sight: string[]): boolean {
  const told = toldByAdapter(course);
  if (told) return sight.length > 0 && JSON.stringify(told.slice(0, MAX_THINGS)) === JSON.stringify(sight);
  const things = course.windows().filter(isShowing).flatMap(thingsIn);
  const anchors = things.filter(({ name }) => name === sight[0]).sort((a, b) => a.distance - b.distance);
  if (anchors[0] && anchors[0].distance > 0.5) scrollToMiddle(anchors[0].element);
  const missing = sight.filter((name) => !things.some((thing) => thing.name === name));
  return anchors.length > 0 && missing.length <= Math.floor(sight.length / 10);
}

/** The video that the course is, as opposed to one that a page holds. */
export function mainVideo(course: Course): HTMLVideoElement | undefined {
  return course
    .windows()
    .filter(isShowing)
    .flatMap((view) => fillingElement(view, "video") ?? [])[0];
}

function toldByAdapter(course: Course): string[] | undefined {
  const player = course.player();
  const told = player && attempt(() => course.adapter?.sight?.(player.view));
  return told && Array.from(told, (name) => String(name).slice(0, MAX_NAME_LENGTH));
}

function isShowing(view: CourseWindow): boolean {
  return view.innerWidth > 1 && view.innerHeight > 1 && (!view.frameElement || isDrawn(view.frameElement));
}

function isDrawn(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  return (
    width > 1 && height > 1 && element.ownerDocument.defaultView?.getComputedStyle(element).visibility === "visible"
  );
}

function fillingElement<Tag extends "canvas" | "video">(view: CourseWindow, tag: Tag) {
  return [...view.document.querySelectorAll(tag)].find((element) => {
    const { width, height } = element.getBoundingClientRect();
    return isDrawn(element) && width * height > (view.innerWidth * view.innerHeight) / 4;
  });
}

function thingsIn(view: CourseWindow): Thing[] {
  const things: Thing[] = [];
  const walker = view.document.createTreeWalker(view.document, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
  for (let count = 0; count < MAX_NODES && walker.nextNode(); count++) {
    const node = walker.currentNode;
    const element = node.nodeType === Node.TEXT_NODE ? node.parentElement : (node as Element);
    const name = nameOf(node);
    if (!name || !element || !isDrawn(element)) continue;
    const { left, top, width, height } = element.getBoundingClientRect();
    const across = Math.abs((2 * left + width) / view.innerWidth - 1);
    const down = Math.abs((2 * top + height) / view.innerHeight - 1);
    // A menu that is parked beyond the side can never be scrolled to.
    if (across <= 1) things.push({ name, element, distance: Math.max(across, down) });
  }
  return things;
}

function nameOf(node: Node): string | undefined {
  if (node.nodeName === "IMG") return /[^/]{1,80}$/.exec((node as HTMLImageElement).src.split(/[?#;,]/)[0] ?? "")?.[0];
  const text = node.nodeType === Node.TEXT_NODE ? (node.nodeValue ?? "") : "";
  // A clock is never the same twice.
  const steady = text
    .replace(/\d+(:\d\d)+/g, "")
    .replace(/\s+/g, " ")
    .trim();
  return /[\p{L}\p{N}]/u.test(steady) ? steady.slice(0, MAX_NAME_LENGTH) : undefined;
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
