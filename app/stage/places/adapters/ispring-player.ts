import type { Opening } from "~/domain/courses/places/snapshot";
import { type CourseWindow, intercept } from "../../course-window/patching";
import { attempt } from "../attempt";

/** An entry of the list that an iSpring page hands its player. */
interface ISpringSlide {
  /** PowerPoint's id for it. */
  I?: string;
  /** Its title. */
  t?: string;
}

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
  clock(): { timestamp(): { stepIndex(): number; timeOffset(): number } };
}

/** From iSpring's published API. */
interface Player {
  view(): { playbackController(): Playback };
  startupEvent(): { addHandler(handler: (startup: Startup) => void, self: null, priority: number): void };
}

export type ISpringWindow = CourseWindow & {
  /** `slides` is missing until the page's description of them has been unpacked. */
  coursefolioISpring?: { player?: Player; slides?: ISpringSlide[] };
};

type Start = (...args: unknown[]) => unknown;

/** The lowest runs first, and the skin's is 0. */
const BEFORE_SKIN = -1;

/** As the course's list gives it. */
export function slideId({ I }: ISpringSlide, index: number): string {
  return String(I || `slide-${index + 1}`);
}

/** The player is handed only to a callback of `PresentationPlayer.start`, so that is wrapped as it is defined. */
export function catchPlayer(view: ISpringWindow, opening: Opening | undefined): void {
  if ("PresentationPlayer" in view) return;
  const caught: ISpringWindow["coursefolioISpring"] = {};
  let start: Start | undefined;

  const wrapped: Start = (info, ...rest) => {
    const unpacked = slidesIn(info)
      .catch(() => [])
      .then((slides) => (caught.slides = slides));
    const watch = (player: Player): void => {
      caught.player = player;
      if (opening) startAt(player, unpacked, opening);
    };
    const at = rest.findIndex((arg) => typeof arg === "function");
    intercept(rest, String(at), (proceed, [player]) => {
      attempt(() => watch(player as Player));
      return proceed();
    });
    return start?.(info, ...rest);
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
function startAt(player: Player, slides: Promise<ISpringSlide[]>, { placeId }: Opening): void {
  const putOff = (startup: Startup): void => {
    const action = startup.action.bind(startup);
    const controller = startup.startupController();
    startup.action = () => "delayStartup";
    void slides.then((all) => {
      const index = all.map(slideId).indexOf(placeId ?? "");
      controller[action() === "gotoSlide" ? "start" : "resume"](index < 0 ? startup.slideIndex() : index, true);
    });
  };
  player.startupEvent().addHandler(putOff, null, BEFORE_SKIN);
}

async function slidesIn(info: unknown): Promise<ISpringSlide[]> {
  if (typeof info !== "string") return Object(info).s ?? [];
  const packed = new Blob([Uint8Array.from(atob(info), (letter) => letter.charCodeAt(0))]);
  return (await new Response(packed.stream().pipeThrough(new DecompressionStream("deflate"))).json()).s ?? [];
}
