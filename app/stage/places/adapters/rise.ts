import type { CourseWindow } from "../../course-window/patching";
import { type Adapter, COVER } from "./adapter";
import { holdPosition, type Position, positionIn, sightOfBlocks } from "./rise-blocks";
import { type LessonProgress, setProgress, storeIn } from "./rise-player";

interface Memory {
  lesson: string;
  /** The lesson's own, which holds a quiz's answers and the Continue blocks that have been passed. */
  progress?: LessonProgress;
  position?: Position;
}

export const adapter: Adapter = {
  current(view) {
    const id = lessonIn(view);
    const state = storeIn(view)?.getState();
    // A player whose store cannot be found still has its addresses.
    if (!state && !id) return view.document.querySelector("#app a[href^='#/lessons/']") ? COVER : undefined;
    if (!state)
      return id && view.document.querySelector("#app .page-wrap") ? { id, title: view.document.title } : undefined;

    const { course, courseProgress } = state;
    if (!course.lessonsOnly) return undefined;
    if (!id) return COVER;
    const lesson = course.lessonsOnly.find((one) => String(one.id) === id);
    // The address changes first. The player bookmarks a lesson once it shows it.
    if (!lesson || String(courseProgress.currentLesson) !== id) return undefined;
    return { id, title: (typeof lesson.title === "string" && lesson.title) || view.document.title };
  },

  goTo(view, id) {
    // Rise locks links, and not addresses.
    view.location.replace(new URL(id === COVER.id ? "#/" : `#/lessons/${id}`, view.location.href));
    unlock(view, id);
  },

  save(view) {
    const lesson = lessonIn(view);
    if (!lesson) return undefined;
    const progress = storeIn(view)?.getState().courseProgress.lessons[lesson];
    return JSON.stringify({ lesson, progress, position: positionIn(view) } satisfies Memory);
  },

  settle(view, memory) {
    const { lesson, progress, position }: Memory = JSON.parse(memory);
    if (position) holdPosition(view, position);
    unlock(view, lesson, progress);
  },

  sight: sightOfBlocks,
};

function lessonIn({ location }: CourseWindow): string | undefined {
  return /^#\/lessons\/([^/?]+)/.exec(location.hash)?.[1];
}

/** Counts the lessons before this one as done, so that the visitor can go on from it where the order is restricted. */
function unlock(view: CourseWindow, id: string, progress?: LessonProgress): void {
  const state = storeIn(view)?.getState();
  const ids = state?.course.lessonsOnly?.map((lesson) => String(lesson.id)) ?? [];
  if (!state || !ids.includes(id)) return;
  const lessons = { ...state.courseProgress.lessons, ...(progress && { [id]: progress }) };
  for (const earlier of ids.slice(0, ids.indexOf(id)))
    lessons[earlier] = { ...lessons[earlier], isComplete: true, percentComplete: 100, passed: true };
  setProgress(view, lessons);
}
