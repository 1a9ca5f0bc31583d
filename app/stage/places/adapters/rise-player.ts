import type { CourseWindow } from "../../course-window/patching";

interface Lesson {
  id: string | number;
  /** In a course of several languages, it is a reference to one. */
  title?: unknown;
}

export interface LessonProgress {
  isComplete?: boolean;
  percentComplete?: number;
  passed?: boolean;
}

interface State {
  course: { lessonsOnly?: Lesson[] };
  courseProgress: { currentLesson?: string | number; lessons: Record<string, LessonProgress> };
}

interface Store {
  getState(): State;
  dispatch(action: { type: string; payload: unknown }): void;
}

interface Fiber {
  child?: Fiber;
  memoizedProps?: { store?: Store };
  stateNode: { current: Fiber };
}

/** Rise publishes nothing, but is a React app whose outermost components hold its Redux store. */
export function storeIn({ document }: CourseWindow): Store | undefined {
  const app = document.querySelector("#app") ?? {};
  const legacy = Reflect.get(app, "_reactRootContainer");
  const key = Object.keys(app).find((name) => name.startsWith("__reactContainer"));
  let fiber: Fiber | undefined = (key ? Reflect.get(app, key).stateNode : (legacy?._internalRoot ?? legacy))?.current;
  while (fiber && !fiber.memoizedProps?.store) fiber = fiber.child;
  return fiber?.memoizedProps?.store;
}

/** No action sets progress in every version. So it is changed in place, and a bookmark has the player draw it. */
export function setProgress(view: CourseWindow, lessons: Record<string, LessonProgress>): void {
  const store = storeIn(view);
  if (!store) return;
  const state = store.getState();
  // The player's libraries may not take another window's objects for plain ones.
  const own = <Value>(value: Value): Value => view.JSON.parse(JSON.stringify(value));
  state.courseProgress = own({ ...state.courseProgress, lessons });
  store.dispatch(own({ type: "rise/course/BOOKMARK_LESSON", payload: state.courseProgress.currentLesson }));
}
