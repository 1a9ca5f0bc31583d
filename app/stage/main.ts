import "./stage.css";
import "./views/course.css";
import "./views/panel.css";
import { reportCompletion } from "./completion";
import { Lms } from "./lms";
import type { StagePlan } from "./plan";
import { isInPlayer, onPlayerMessage, postToPlayer } from "./player-messages";
import { hasStorage } from "./saved";
import { contentsView } from "./views/contents";
import { button, el } from "./views/dom";
import { endingView } from "./views/ending";
import { panelView } from "./views/panel";

const OPEN_PANEL = "#lms";

const plan: StagePlan = JSON.parse(document.getElementById("plan")?.textContent ?? "");
const screen = el("div", { class: "screen" });
const lms = new Lms(plan, screen);
const contents = plan.parts.length > 1 ? contentsView(lms) : undefined;

const simulate = button("Simulate LMS", () => panel.show(panel.view.hidden), {
  "aria-controls": "panel",
  "aria-expanded": "false",
});
const panel = panelView(lms, (isOpen) => {
  simulate.setAttribute("aria-expanded", String(isOpen));
  postToPlayer({ stage: "panel", isOpen });
  if (isInPlayer) return;
  history.replaceState(null, "", isOpen ? OPEN_PANEL : location.pathname + location.search);
  if (!isOpen) simulate.focus();
});

const hasOwnButton = plan.standard !== "web" && !isInPlayer;
const controls = contents?.controls ?? [el("p", { class: "place", dir: "auto" }, plan.title)];
const bar = (contents || hasOwnButton) && el("div", { class: "bar" }, ...controls, hasOwnButton && simulate);
const course = el("div", { class: "course" }, screen, endingView(lms), contents?.list);
const heading = document.querySelector("h1") ?? undefined;
document.body.append(el("main", {}, heading, storageOffer(), bar, el("div", { class: "split" }, course, panel.view)));

// Courses close the window that they think the LMS opened for them.
window.close = () => lms.exit();
panel.show(location.hash === OPEN_PANEL);
onPlayerMessage(panel.show);
if (plan.countedFor) reportCompletion(lms, plan.countedFor);
lms.open();

/** Some courses cannot start without storage, which a browser may deny to a frame and still allow to a tab. */
function storageOffer(): HTMLElement | undefined {
  if (parent === window || hasStorage()) return undefined;
  const link = el("a", { href: location.href, target: "_blank", rel: "noopener" }, "Open the course in its own tab");
  return el(
    "p",
    { class: "strip" },
    "This browser blocks storage here, so the course may not start or keep your place. ",
    link,
  );
}
