import type { Pin, Thread } from "~/domain/reviews/views";
import type { PlayerControl } from "../courses/player";
import { elementOf } from "./work";

const VIEWER_WAIT_MS = 30_000;

/** Shows a comment's place. Returns its element, or nothing if the work no longer has it. */
export function goTo({ id, pin }: Thread, player: PlayerControl | null): HTMLElement | null {
  const element = elementOf(pin);
  if (!element) return null;
  if (pin.place.startsWith("course:")) {
    player?.show(`?comment=${id}`);
    return element;
  }
  const recording = element.querySelector<HTMLMediaElement>("video, audio");
  if (recording && typeof pin.seconds === "number") {
    element.querySelector<HTMLElement>(".play")?.click();
    recording.pause();
    recording.currentTime = pin.seconds;
  }
  if (pin.page) turnTo(element, pin);
  element.tabIndex = -1;
  element.focus({ preventScroll: true });
  element.scrollIntoView({ block: pin.place.startsWith("text:") ? "start" : "center" });
  return element;
}

/** A viewer that has only now been opened says its first page when it is ready to be told another. */
function turnTo(figure: HTMLElement, { page, scroll }: Pin): void {
  const viewer = (): Window | null | undefined => figure.querySelector("iframe")?.contentWindow;
  const tell = (): void => viewer()?.postMessage({ stage: "page", page, scroll }, "*");
  const button = figure.querySelector<HTMLElement>(".play");
  if (!button) {
    tell();
    return;
  }
  const hear = ({ source, data }: MessageEvent): void => {
    if (source !== viewer() || data?.stage !== "page") return;
    removeEventListener("message", hear);
    tell();
  };
  addEventListener("message", hear, { signal: AbortSignal.timeout(VIEWER_WAIT_MS) });
  button.click();
}
