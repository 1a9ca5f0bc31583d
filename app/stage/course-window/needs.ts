import { type CourseWindow, intercept } from "./patching";

/** What a course may need that a frame in the app's page cannot give it. `api` is a guess that it looks for one on `top`. */
export type Need = "top" | "api" | "microphone" | "threads";

export interface Needs {
  notice(need: Need): void;
  withdraw(need: Need): void;
}

const DEVICES = /^(microphone|camera)$/;
/** As Chromium, WebKit and Firefox word it. */
const FRAME_DENIED = /Blocked a frame|Sandbox access violation|cross-origin object|permission to navigate/;
const THREADS = /SharedArrayBuffer|cross.?origin.?isolat/i;
const TOP_WINDOW =
  /\btop\s*(\.\s*|\[\s*["'])API|(=|\()\s*(window\.)?top\s*[;)]|\bwindow\.top\s*[[,]|\b(?<climber>\w+)\s*!==?\s*\k<climber>\.top\b/;
const LOOKS_MS = [0, 1500, 5000];

export function noticeNeeds(view: CourseWindow, notice: (need: Need) => void): void {
  const heard = (complaint: unknown): void => {
    if (FRAME_DENIED.test(String(complaint))) notice("top");
    if (THREADS.test(String(complaint))) notice("threads");
  };
  view.addEventListener("error", ({ message }) => heard(message));
  view.addEventListener("unhandledrejection", ({ reason }) => heard(reason?.message));

  const onCall = (owner: object | undefined, name: string, hear: (first: unknown) => unknown): void =>
    intercept(owner, name, (proceed, [first]) => {
      hear(first);
      return proceed();
    });
  const asksFor = (feature: unknown): unknown => DEVICES.test(String(feature)) && notice("microphone");
  const { navigator, document } = view;
  onCall(view, "alert", heard);
  onCall(navigator.permissions, "query", (permission) => asksFor((permission as PermissionDescriptor)?.name));
  for (const name of ["featurePolicy", "permissionsPolicy"])
    onCall(Reflect.get(document, name), "allowsFeature", asksFor);
  for (const [owner, name] of [
    [navigator.mediaDevices, "getUserMedia"],
    [navigator, "getUserMedia"],
    [navigator, "webkitGetUserMedia"],
    [Reflect.get(view, "webkitSpeechRecognition")?.prototype, "start"],
  ])
    onCall(owner, name, () => notice("microphone"));

  if (view.crossOriginIsolated) return;
  // Closure Library, which iSpring uses, asks on its way to opening any link.
  let asked: number | undefined;
  onCall(view, "open", () => clearTimeout(asked));
  // Many libraries test for SharedArrayBuffer and do without it. A course that cannot do without asks this, or says so.
  Object.defineProperty(view, "crossOriginIsolated", {
    // A script that walks over all the globals is not asking.
    enumerable: false,
    get() {
      asked = window.setTimeout(() => notice("threads"));
      return false;
    },
  });
  // biome-ignore lint/performance/useDomNodeTextContent: only what is shown counts, and not the page's scripts
  const look = (): unknown => THREADS.test(document.body?.innerText ?? "") && notice("threads");
  view.addEventListener("load", () => {
    for (const delay of LOOKS_MS) view.setTimeout(look, delay);
  });
}

/** For a course that never reached the API, and may have caught the error that would have told why. */
export async function looksOnTop(page: Document): Promise<boolean> {
  for (const { src, text } of page.scripts) {
    const source = src.startsWith(location.origin) ? await fetch(src).then((answer) => answer.text(), String) : text;
    if (TOP_WINDOW.test(source)) return true;
  }
  return false;
}
