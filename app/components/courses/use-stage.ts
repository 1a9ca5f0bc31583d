import { type RefObject, useEffect, useRef, useState } from "react";
import type { PlayableCourse } from "~/domain/courses/views";
import { MAX_CARRIED_LENGTH, writeHash } from "~/stage/hash";
import type { PlayerMessage } from "~/stage/player-messages";
import { useFrameTurn } from "../artefacts/use-frame-turn";
import { savedPlaces, savePlace } from "./saved-places";

export interface Stage {
  /** Give these to the frame. There are none until it is started. */
  frame?: { key: number; src: string; onLoad(): void };
  status: "loading" | "ready" | "failed";
  isPanelOpen: boolean;
  canContinue: boolean;
  showPanel(isOpen: boolean): void;
  /** The stage's address for a tab, with the visitor's place. */
  ownTabUrl(withPanel: boolean): string;
  /** Does nothing while it is running. */
  start(): void;
  stop(): void;
}

/** The stage speaks before its page has loaded, so a page that has not spoken by then is the browser's error page. */
const SPEAKS_WITHIN_MS = 1000;
const LOADS_WITHIN_MS = 20_000;

/** The player's side of the stage. A course can send anything that the stage can. */
export function useStage(course: PlayableCourse, element: RefObject<HTMLIFrameElement>): Stage {
  // Held in state, so that a fresh grant in new loader data does not restart the course.
  const [run, setRun] = useState<{ key: number; src: string }>();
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

  function start(): void {
    if (run && status !== "failed") return;
    takeTurn();
    setRun({ key: Date.now(), src: stageUrl + writeHash({ place: saved()?.place }) });
    setStatus("loading");
    expectWordWithin(navigator.onLine ? LOADS_WITHIN_MS : SPEAKS_WITHIN_MS);
  }

  function stop(): void {
    setRun(undefined);
    showPanel(false);
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: storage is read once the page has hydrated
  useEffect(() => setProgress((none) => ({ ...none, ...saved() })), []);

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
      if (data?.stage !== "progress") return;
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
    isPanelOpen,
    canContinue: progress.canContinue,
    showPanel,
    ownTabUrl: (lms) => stageUrl + writeHash({ ...progress, lms }),
    start,
    stop,
  };
}

/** Half of a surrogate pair cannot go in an address, and JSON never has one. */
function carried(text: unknown): string {
  return typeof text === "string" && text.length <= MAX_CARRIED_LENGTH && !/\p{Cs}/u.test(text) ? text : "";
}
