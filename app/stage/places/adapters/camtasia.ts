import { isDrawn } from "../things";
import type { Adapter } from "./adapter";

const POSTER = "#videoClickToPlayLink, .video-click-to-play-link";

const pressed = new WeakSet<Element>();

/** A video has no places. Once its poster is out of the way, the stage seeks it as it would any other. */
export const adapter: Adapter = {
  current: () => undefined,
  goTo() {},
  begin({ document }) {
    const poster = [...document.querySelectorAll<HTMLElement>(POSTER)].find(isDrawn);
    if (!poster || pressed.has(poster)) return;
    pressed.add(poster);
    poster.click();
  },
};
