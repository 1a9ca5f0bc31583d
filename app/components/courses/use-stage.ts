import { type RefObject, useEffect, useRef, useState } from "react";
import { ARRIVALS, type Arrival } from "~/domain/courses/places/place";
import type { PlayableCourse } from "~/domain/courses/views";
import { MAX_CARRIED_LENGTH, writeHash } from "~/stage/hash";
import type { Mark, PlayerMessage } from "~/stage/player-messages";
import { useFrameTurn } from "../artefacts/use-frame-turn";
import { savedPlaces, savePlace } from "./saved-places";

export interface Stage {
  /** Give these to the frame. There are none until it is started. */
  frame?: { key: number; src: string; query: string; onLoad(): void };
  status: "loading" | "ready" | "failed";
  /** How opening at a stop went, once that is known. */
  arrival: Arrival | undefined;
  isPanelOpen: boolean;
  canContinue: boolean;
  showPanel(isOpen: boolean): void;
  /** The stage's address for a tab, with the visitor's place. */
  ownTabUrl(withPanel: boolean): string;
  /** Does nothing while it is running so, unless `afresh`. A `query` has it play apart from the visitor's progress. */
  start(query?: string, afresh?: boolean): void;
  /** Asks where the course is. Nothing comes of a stage that does not answer. `mayReopen` lets it close one to have it save. */
  mark(mayReopen?: boolean): Promise<Mark | undefined>;
  stop(): void;
}

/** The stage speaks before its page has loaded, so a page that has not spoken by then is the browser's error page. */
const SPEAKS_WITHIN_MS = 1000;
const LOADS_WITHIN_MS = 20_000;
const MARKS_WITHIN_MS = 10_000;

/** The player's side of the stage. A course can send anything that the stage can. */
export function useStage(course: PlayableCourse, element: RefObject<HTMLIFrameElement>): Stage {
  // Held in state, so that a fresh grant in new loader data does not restart the course.
  const [run, setRun] = useState<{ key: number; src: string; query: string }>();
  const [arrival, setArrival] = useState<Arrival>();
  const onMark = useRef<(mark?: Mark) => void>();
  const [status, setStatus] = useState<Stage["status"]>("loading");
  const [isPanelOpen, showPanel] = useState(false);
  const [progress, setProgress] = useState({ place: "", visit: "", canContinue: false });
  const deadline = useRef(0);
  const { id, stageUrl } = course;
  const saved = () => savedPlaces().find((one) => one.id === id);

  const takeTurn = useFrameTurn(course.needsIsolation ? "private" : undefined, stop);

  function expectWordWithin(ms: number): void {
    clearTimeout(deadline.current);
    deadline.current = window.setTimeout(() => setStatus((now) => (now === "loading" ? "failed" : now)), ms);
  }

  function start(query = run?.query ?? "", afresh = false): void {
    if (run?.query === query && status !== "failed" && !afresh) return;
    takeTurn();
    setRun({ key: Math.random(), query, src: stageUrl + (query || writeHash({ place: saved()?.place })) });
    setArrival(undefined);
    setStatus("loading");
    expectWordWithin(navigator.onLine ? LOADS_WITHIN_MS : SPEAKS_WITHIN_MS);
  }

  function stop(): void {
    setRun(undefined);
    setArrival(undefined);
    showPanel(false);
  }

  function mark(mayReopen?: boolean): Promise<Mark | undefined> {
    const message: PlayerMessage = { stage: "mark", mayReopen };
    element.current?.contentWindow?.postMessage(message, new URL(stageUrl).origin);
    return new Promise((resolve) => {
      onMark.current = resolve;
      setTimeout(resolve, MARKS_WITHIN_MS);
    });
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: storage is read once the page has hydrated
  useEffect(() => {
    // The first read blocks while storage is opened, which would lengthen hydration's last task.
    const timer = setTimeout(() => {
      const found = saved();
      if (found) setProgress((none) => ({ ...none, ...found }));
    });
    return () => clearTimeout(timer);
  }, []);

  useEffect(() => {
    const frame = element.current;
    if (!run || !frame) return;
    const { origin } = new URL(run.src);
    const tell = (message: PlayerMessage): void => {
      if (status === "ready") frame.contentWindow?.postMessage(message, origin);
    };
    const hear = ({ origin: from, source, data }: MessageEvent): void => {
      if (from !== origin || source !== frame.contentWindow) return;
      if (data?.stage === "ready") {
        setStatus("ready");
        tell({ stage: "panel", isOpen: isPanelOpen });
      }
      if (data?.stage === "left") stop();
      if (data?.stage === "panel") showPanel(data.isOpen === true);
      if (data?.stage === "arrived") setArrival((known) => known ?? ARRIVALS.find((one) => one === data.arrival));
      if (data?.stage === "marked") onMark.current?.(data);
      if (data?.stage !== "progress" || run.query) return;
      const latest = { place: carried(data.place), canContinue: data.canContinue === true };
      setProgress({ ...latest, visit: carried(data.visit) });
      savePlace({ id, ...latest });
    };
    const recover = (): unknown => status === "failed" && start();
    // The frame has no size behind another tab of the case study.
    const seen = new ResizeObserver(() => tell({ stage: "seen", isSeen: frame.offsetWidth > 0 }));
    tell({ stage: "seen", isSeen: frame.offsetWidth > 0 });
    seen.observe(frame);
    addEventListener("message", hear);
    addEventListener("online", recover);
    return () => {
      seen.disconnect();
      removeEventListener("message", hear);
      removeEventListener("online", recover);
    };
  });

  useEffect(() => {
    const message: PlayerMessage = { stage: "panel", isOpen: isPanelOpen };
    if (run && status === "ready") element.current?.contentWindow?.postMessage(message, new URL(run.src).origin);
  }, [element, run, status, isPanelOpen]);

  return {
    frame: run && { ...run, onLoad: () => expectWordWithin(SPEAKS_WITHIN_MS) },
    status,
    arrival,
    isPanelOpen,
    canContinue: progress.canContinue,
    showPanel,
    ownTabUrl: (lms) => stageUrl + (run?.query ? run.query + writeHash({ lms }) : writeHash({ ...progress, lms })),
    start,
    mark,
    stop,
  };
}

/** Half of a surrogate pair cannot go in an address, and JSON never has one. */
function carried(text: unknown): string {
  return typeof text === "string" && text.length <= MAX_CARRIED_LENGTH && !/\p{Cs}/u.test(text) ? text : "";
}
