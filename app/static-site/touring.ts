import { PHONE } from "~/stage/plan";
import { frameOf } from "./frames";

/** Shows the stop that the address names, from the page's templates. */
export function giveTours(): void {
  const steps = [...document.querySelectorAll<HTMLTemplateElement>("template[data-step]")];
  const player = document.querySelector<HTMLElement>(".player");
  const screen = player?.querySelector<HTMLElement>(".player-screen");
  if (!player || !screen || steps.length === 0) return;
  const atRest = [...screen.children];

  const show = (): void => {
    const step = steps.find(({ dataset }) => location.hash === `#${dataset.step}`);
    const earlier = player.querySelector(".tour");
    if (!step && !earlier) return;
    earlier?.remove();
    player.toggleAttribute("data-touring", Boolean(step));
    player.toggleAttribute("data-overlay", Boolean(step) && matchMedia(PHONE).matches);
    screen.toggleAttribute("data-playing", Boolean(step));
    if (!step) {
      screen.replaceChildren(...atRest);
      return;
    }

    const [panel, picture] = document.importNode(step.content, true).children;
    // The list has these ids, for a browser with no scripts.
    panel?.removeAttribute("id");
    player.prepend(panel ?? "");
    // Browsers run no module from a folder on disk, so the stage would be blank.
    const src = location.protocol !== "file:" && step.dataset.frame;
    if (src) screen.replaceChildren(frameOf(src, document.title));
    else if (step !== steps.at(-1)) screen.replaceChildren(picture ?? atRest[0] ?? "");
    (panel as HTMLElement).focus({ preventScroll: true });
    player.scrollIntoView({ block: "nearest" });
  };
  addEventListener("hashchange", show);
  show();
}
