import { isHosted, ROOT } from "../address";
import type { Lms } from "../lms";
import { FROM_ROOT, PREPARE, type Prefixes, type Relay } from "./contract";
import { looksOnTop, type Needs, noticeNeeds } from "./needs";
import type { CourseWindow } from "./patching";
import type { Sound } from "./sound";
import { keepUnderGrant } from "./urls";

const API_WAIT_MS = 2500;

/**
 * Makes each of a course's windows behave as one that an LMS opened. The content host has each page ask for this before
 * its scripts run. A page that does not, as in an exported site with no tour, gets it once it has loaded.
 */
export function prepareCourseWindows(
  lms: Lms,
  sound: Sound,
  { notice, withdraw }: Needs,
  onWindow: (view: CourseWindow) => void,
): void {
  const prepared = new WeakSet<Document>();

  function prepare(view: CourseWindow, prefixes: Prefixes = [], relay?: Relay): void {
    if (prepared.has(view.document)) return;
    prepared.add(view.document);
    if (isHosted) keepUnderGrant(view, ROOT, prefixes, relay);
    onWindow(view);
    // A pop-up is a window of its own already.
    if (view.top !== top) return;
    view.close = window.close;
    sound.watch(view);
    noticeNeeds(view, notice);
  }

  // Courses close the window that they think the LMS opened for them.
  window.close = () => lms.exit();
  Reflect.set(window, PREPARE, prepare);

  lms.addEventListener("page", () => {
    const page = lms.page();
    if (!page?.defaultView) return;
    const { pathname, search, hash } = page.location;
    // A script went to a root-relative address, and the browser sent no Referer to show the grant.
    if (page.documentElement?.dataset.problem === "missing" && !pathname.startsWith(ROOT.pathname))
      return page.location.replace(ROOT.href + FROM_ROOT + pathname.slice(1) + search + hash);
    prepare(page.defaultView);
    const isWaiting = (): boolean => lms.page() === page && lms.isUnanswered();
    setTimeout(async () => {
      if (isWaiting() && (await looksOnTop(page)) && isWaiting()) notice("api");
    }, API_WAIT_MS);
  });
  // On a slow phone, a course may only have been late.
  lms.addEventListener("change", () => lms.isUnanswered() || withdraw("api"));
}
