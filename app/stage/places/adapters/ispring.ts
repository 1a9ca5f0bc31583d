import type { Adapter } from "./adapter";
import { type ISpringWindow, type Playback, slideId } from "./ispring-player";

/** How far a slide's animations have run. */
interface Memory {
  step: number;
  seconds: number;
}

export const adapter: Adapter = {
  current(view: ISpringWindow) {
    const index = playbackIn(view).currentSlideIndex();
    const slide = view.coursefolioISpring?.slides?.[index];
    if (!slide || !playbackIn(view).currentSlide().isLoaded()) return undefined;
    return { id: slideId(slide, index), title: slide.t || `Slide ${index + 1}` };
  },

  goTo(view: ISpringWindow, id) {
    const index = view.coursefolioISpring?.slides?.map(slideId).indexOf(id) ?? -1;
    if (index >= 0) playbackIn(view).gotoSlide(index, true);
  },

  save(view) {
    if (playbackIn(view).currentSlide().type() !== "slide") return undefined;
    const now = playbackIn(view).clock().timestamp();
    return JSON.stringify({ step: now.stepIndex(), seconds: now.timeOffset() } satisfies Memory);
  },

  settle(view, memory) {
    const { step, seconds }: Memory = JSON.parse(memory);
    const playback = playbackIn(view);
    // Paused, since playing on from the end of a step would begin the next.
    if (step >= 0) playback.gotoTimestamp(playback.currentSlideIndex(), step, seconds, false);
  },
};

/** Unlike the one that the skin uses, it ignores the author's limits on navigation. */
function playbackIn({ coursefolioISpring }: ISpringWindow): Playback {
  if (!coursefolioISpring?.player) throw new Error("The player has not started.");
  return coursefolioISpring.player.view().playbackController();
}
