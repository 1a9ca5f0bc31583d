import { secondsSoFar, type Tracker } from "./tracker";

type Api = Record<string, (...values: string[]) => string>;

function findApi(name: string): Api | undefined {
  try {
    for (let view: Window = window; view !== view.parent; view = view.parent) {
      if (name in view.parent) return Reflect.get(view.parent, name);
    }
  } catch {
    // A parent on another origin ends the search.
  }
  return undefined;
}

export function scormTracker(): Tracker | undefined {
  // An LMS may offer both editions, and each sample is there to show one.
  const is2004 = document.documentElement.dataset.standard === "scorm2004";
  const api = findApi(is2004 ? "API_1484_11" : "API");
  if (!api) return undefined;
  const call = (name: string, ...values: string[]): string => api[(is2004 ? "" : "LMS") + name]?.(...values) ?? "";
  const get = (element: string): string => call("GetValue", `cmi.${element}`);
  const set = (element: string, value: unknown): string => call("SetValue", `cmi.${element}`, String(value));
  const core = is2004 ? "" : "core.";
  const commit = (): void => {
    const seconds = secondsSoFar();
    set(`${core}session_time`, is2004 ? `PT${seconds}S` : new Date(seconds * 1000).toISOString().slice(11, 19));
    call("Commit", "");
  };

  call("Initialize", "");
  const saved = get("suspend_data");
  if (!saved) set(is2004 ? "completion_status" : "core.lesson_status", "incomplete");
  set(`${core}exit`, "suspend");
  let isOpen = true;
  const end = (): void => {
    if (!isOpen) return;
    isOpen = false;
    commit();
    call(is2004 ? "Terminate" : "Finish", "");
  };
  addEventListener("pagehide", end);

  return {
    saved: saved ? JSON.parse(saved) : undefined,
    save(progress, title) {
      set(is2004 ? "location" : "core.lesson_location", title);
      set("suspend_data", JSON.stringify(progress));
      commit();
    },
    answer({ id, question, choices, chosen, isRight }) {
      const at = `interactions.${get("interactions._count")}`;
      const words = (text = ""): string => encodeURIComponent(text).replace(/%20/g, "_");
      // SCORM 1.2 has no description, and its choices are single letters, so the words go in the id and a fill-in.
      set(`${at}.id`, is2004 ? `${id}-${Date.now()}` : words(question));
      set(`${at}.type`, is2004 ? "choice" : "fill-in");
      if (is2004) set(`${at}.description`, question);
      set(`${at}.${is2004 ? "learner" : "student"}_response`, is2004 ? words(choices[chosen]) : choices[chosen]);
      set(`${at}.result`, isRight ? "correct" : is2004 ? "incorrect" : "wrong");
    },
    finish(right, outOf, isPassed) {
      for (const [name, value] of Object.entries({ min: 0, max: 100, raw: Math.round((100 * right) / outOf) }))
        set(`${core}score.${name}`, value);
      if (is2004) set("score.scaled", (right / outOf).toFixed(2));
      if (is2004) set("completion_status", "completed");
      set(is2004 ? "success_status" : "core.lesson_status", isPassed ? "passed" : "failed");
      commit();
    },
    exit() {
      if (is2004) call("SetValue", "adl.nav.request", "exitAll");
      end();
    },
  };
}
