import type { ISpringSlide } from "~/domain/courses/places/ispring";
import type { CourseWindow } from "../../course-window/patching";

interface Startup {
  action(): string;
  slideIndex(): number;
  startupController(): Record<"start" | "resume", (index: number, plays: boolean) => void>;
}

export interface Playback {
  currentSlideIndex(): number;
  currentSlide(): { isLoaded(): boolean; type(): string };
  gotoSlide(index: number, plays: boolean): void;
  gotoTimestamp(index: number, step: number, seconds: number, plays: boolean): void;
  playbackState(): string;
  clock(): { timestamp(): { stepIndex(): number; timeOffset(): number } };
}

/** From iSpring's published API. */
interface Player {
  view(): { playbackController(): Playback };
  startupEvent(): { addHandler(handler: (startup: Startup) => void, self: null, priority: number): void };
}

export interface ISpringWindow extends CourseWindow {
  /** `slides` is missing until the page's description of them has been unpacked. */
  coursefolioISpring?: { player?: Player; slides?: ISpringSlide[] };
}

type Start = (...args: unknown[]) => unknown;

/** The player is handed only to a callback of `PresentationPlayer.start`, so that is wrapped as it is defined. */
export function catchPlayer(view: ISpringWindow, isArriving: () => boolean): void {
  if ("PresentationPlayer" in view) return;
  const caught: ISpringWindow["coursefolioISpring"] = {};
  let start: Start | undefined;

  const watched =
    (onInit: Start) =>
    (player: Player, ...more: unknown[]) => {
      caught.player = player;
      try {
        if (isArriving()) startUnasked(player);
      } catch {}
      return onInit(player, ...more);
    };
  const wrapped: Start = (info, ...rest) => {
    slidesIn(info).then(
      (slides) => (caught.slides = slides),
      () => (caught.slides = []),
    );
    const at = rest.findIndex((arg) => typeof arg === "function");
    return start?.(info, ...rest.map((arg, index) => (index === at ? watched(arg as Start) : arg)));
  };

  view.coursefolioISpring = caught;
  Reflect.set(view, "PresentationPlayer", {
    get start() {
      return start && wrapped;
    },
    set start(given) {
      start = given;
    },
  });
}

/** The skin asks whether to resume unless start-up has been put off, so it is put off and then carried out. */
function startUnasked(player: Player): void {
  const putOff = (startup: Startup): void => {
    const action = startup.action.bind(startup);
    const controller = startup.startupController();
    startup.action = () => "delayStartup";
    setTimeout(() => controller[action() === "gotoSlide" ? "start" : "resume"](startup.slideIndex(), true));
  };
  player.startupEvent().addHandler(putOff, null, 1);
}

async function slidesIn(info: unknown): Promise<ISpringSlide[]> {
  if (typeof info !== "string") return Object(info).s ?? [];
  const packed = new Blob([Uint8Array.from(atob(info), (letter) => letter.charCodeAt(0))]);
  return (await new Response(packed.stream().pipeThrough(new DecompressionStream("deflate"))).json()).s ?? [];
}
