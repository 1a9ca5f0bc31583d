import { closeLightboxes, playerIn, readySlide, type StorylineWindow, shownIn } from "./storyline-player";

interface Memory {
  /** The one in the main window, which a lightbox may cover. */
  slide?: string;
  state: string;
  /** The markers that are open, which the player's state leaves out. */
  markers: string[];
  variables: [name: string, value: unknown][];
}

const LOOK_MS = 100;
const MAX_LOOKS = 600;

const restored = new WeakSet<Document>();

export function remember(view: StorylineWindow): string {
  const { presentation, windowManager, resumer, courseStateHelper } = playerIn(view);
  // With resume off, the player does not keep these up to date.
  if (!resumer.sceneResume) resumer.createSceneResumeArray();
  presentation.scenes().forEach((scene) => void resumer.saveSceneData(scene));
  const slide = windowManager.windows[0]?.getCurrentSlide()?.absoluteId;
  const markers = shownIn(playerIn(view)).flatMap((object) => (object.prop("Expanded") ? object.id : []));
  const variables = presentation.variables().map((one): Memory["variables"][number] => [one.get("name"), one.value()]);
  return JSON.stringify({ slide, markers, variables, state: courseStateHelper.getState() } satisfies Memory);
}

/** Has the player resume from `memory`, as it would have on starting. Says whether it is doing so. It is tried once. */
export function restore(view: StorylineWindow, memory: string): boolean {
  if (restored.has(view.document)) return false;
  restored.add(view.document);
  const kept: Memory = JSON.parse(memory);
  const player = playerIn(view);
  const { presentation, windowManager, resumer, courseStateHelper } = player;
  const [main] = windowManager.windows;
  const showing = main?.getCurrentSlide();
  if (!main?.rebuildCurSlide || !showing) return false;

  view.vRestoreStateData = kept.state;
  courseStateHelper.initialize();
  if (!resumer.processResumeData(courseStateHelper.resumeData)) return false;
  closeLightboxes(player);
  // A slide takes its state only as it opens, and one that is open would react to the variables changing.
  showing.currView?.killSlide();
  let isLeaving = false;
  try {
    main.state.history.length = 0;
    presentation.variables().resetValues();
    // Closing the slide saved the present state over the one that was read.
    resumer.processResumeData(courseStateHelper.resumeData);
    resumer.setResumeData();
    isLeaving = showing.absoluteId !== kept.slide;
  } finally {
    if (!isLeaving) {
      if (!main.getCurrentSlide()) main.state.history.push(showing);
      showing.resetBeforeView();
      main.rebuildCurSlide();
    }
  }
  void finish(view, kept).catch(() => {});
  return true;
}

/** Reopening a slide runs its first triggers again, which may add to a score a second time. */
async function finish(view: StorylineWindow, { variables, markers }: Memory): Promise<void> {
  const pause = (): Promise<void> => new Promise((done) => setTimeout(done, LOOK_MS));
  const player = playerIn(view);
  await pause();
  for (let looks = 0; looks < MAX_LOOKS && !readySlide(player); looks++) await pause();
  await pause();
  const api = view.GetPlayer?.();
  for (const [name, value] of variables) if (api?.GetVar(name) !== value) api?.SetVar(name, value);
  for (const { id, currView } of shownIn(player)) if (markers.includes(id)) currView?.refs.innard.showComplete();
}
