import "./stage.css";
import "./views/course.css";
import "./views/loading.css";
import "./views/panel.css";
import { stageUrl } from "./address";
import { type Progress, takePlace, takeVisit, watchProgress } from "./carrying";
import { reportCompletion } from "./completion";
import { watchConnection } from "./connection";
import { prepareCourseWindows } from "./course-window/prepare";
import { Sound } from "./course-window/sound";
import { readHash, writeHash } from "./hash";
import { Lms } from "./lms";
import { endSearchesHere, isFramed } from "./parent";
import { Places } from "./places/serving";
import type { StagePlan } from "./plan";
import { isInPlayer, onPlayerMessage, postToPlayer } from "./player-messages";
import { contentsView } from "./views/contents";
import { button, el } from "./views/dom";
import { endingView } from "./views/ending";
import { loadingView } from "./views/loading";
import { connectionNotice, ownTabOffer } from "./views/notices";
import { panelView } from "./views/panel";

const plan: StagePlan = JSON.parse(document.getElementById("plan")?.textContent ?? "");
const isolatedUrl = stageUrl({ isolated: true });
if (plan.hasThreads && !isFramed && isolatedUrl !== stageUrl({ isolated: false }))
  location.replace(isolatedUrl + location.hash);
else start();

function start(): void {
  const asked = readHash(location.hash);
  showInAddress(asked.lms);
  const places = new Places(plan);
  if (!plan.isApart) takePlace(plan.id, asked.place);

  const lms = new Lms(plan, el("div", { class: "screen" }));
  const sound = new Sound();
  let progress: Progress | undefined;
  const ownTab = ownTabOffer(() => writeHash({ ...progress }));
  const showPanel = draw(lms, ownTab.view);

  endSearchesHere();
  prepareCourseWindows(lms, sound, ownTab, (view) => places.prepare(view));
  watchConnection(lms);
  if (!plan.isApart)
    watchProgress(lms, (latest) => {
      progress = latest;
      postToPlayer({ stage: "progress", ...latest });
    });
  if (plan.countedFor) reportCompletion(lms, plan.countedFor);
  if (plan.hasThreads) ownTab.notice("threads");
  showPanel(asked.lms);
  onPlayerMessage({
    showPanel,
    setSeen: (isSeen) => sound.setPaused(!isSeen),
    mark: (mayReopen) => places.mark(lms, mayReopen),
  });
  if (plan.isApart && isInPlayer)
    import("./places/following").then(
      ({ followPlaces }) => followPlaces(lms),
      () => {},
    );
  if (plan.opening) void places.open(lms, plan.opening);
  else lms.open(lms.current, takeVisit(asked.visit));
}

/** Returns the way to open and close the panel. */
function draw(lms: Lms, offer: HTMLElement): (isOpen: boolean) => void {
  const contents = plan.parts.length > 1 ? contentsView(lms) : undefined;
  const simulate = button("Simulate LMS", () => panel.show(panel.view.hidden), {
    "aria-controls": "panel",
    "aria-expanded": "false",
  });
  const panel = panelView(lms, (isOpen) => {
    simulate.setAttribute("aria-expanded", String(isOpen));
    postToPlayer({ stage: "panel", isOpen });
    if (isInPlayer) return;
    showInAddress(isOpen);
    if (!isOpen) simulate.focus();
  });

  const hasOwnButton = plan.standard !== "web" && !isInPlayer;
  const controls = contents?.controls ?? [el("p", { class: "place", dir: "auto" }, plan.title)];
  const bar = (contents || hasOwnButton) && el("div", { class: "bar" }, ...controls, hasOwnButton && simulate);
  const course = el("div", { class: "course" }, lms.screen, loadingView(lms), endingView(lms), contents?.list);
  const heading = document.querySelector("h1") ?? undefined;
  const split = el("div", { class: "split" }, course, panel.view);
  document.body.append(el("main", {}, heading, offer, connectionNotice(lms), bar, split));
  return panel.show;
}

/** Carried progress is taken out, so that it is not passed on with a copied address. */
function showInAddress(isPanelOpen: boolean): void {
  history.replaceState(null, "", location.pathname + location.search + writeHash({ lms: isPanelOpen }));
}
