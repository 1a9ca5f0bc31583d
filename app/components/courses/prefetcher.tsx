import { useEffect, useRef, useState } from "react";
import type { PlayableCourse } from "~/domain/courses/views";
import { PREFETCH, type PrefetchMessage } from "~/stage/prefetch/plan";
import { useFrameTurn } from "../artefacts/use-frame-turn";

interface PrefetcherProps {
  course: PlayableCourse;
  /** What to ask the hidden page for, in turn. One that is taken off the list finishes what is in flight, and stops. */
  queries: string[];
  isPlaying: boolean;
  /** Another site's page may hold it far down, where few visitors go. */
  waitsToBeSeen?: boolean;
}

/** Has a hidden page on the content origin fetch a course's files, once this page has loaded. */
export function Prefetcher({ course, queries, isPlaying, waitsToBeSeen }: PrefetcherProps) {
  const holder = useRef<HTMLSpanElement>(null);
  const [mayStart, setMayStart] = useState(false);
  const [done, setDone] = useState<string[]>([]);
  // It gives way to an outside frame, and never closes one. Starting the stage does.
  const [isYielding, setYielding] = useState(false);
  useFrameTurn(course.needsIsolation ? "private" : undefined, () => setYielding(true));
  if (isYielding && isPlaying) setYielding(false);

  useEffect(() => {
    const player = holder.current?.parentElement;
    if (!player || Reflect.get(navigator, "connection")?.saveData) return;
    const seen = new IntersectionObserver((all) => all.some((one) => one.isIntersecting) && setMayStart(true));
    const begin = (): void => (waitsToBeSeen ? seen.observe(player) : setMayStart(true));
    // A frame is costly to make, so that is kept out of hydration's last task.
    const timer = setTimeout(() => (document.readyState === "complete" ? begin() : addEventListener("load", begin)));
    return () => {
      clearTimeout(timer);
      seen.disconnect();
      removeEventListener("load", begin);
    };
  }, [waitsToBeSeen]);

  const query = mayStart && !isYielding ? queries.find((one) => !done.includes(one)) : undefined;
  useEffect(() => {
    if (query === undefined || !holder.current) return;
    return openHidden(holder.current, course.stageUrl + PREFETCH + query, () => setDone((all) => [...all, query]));
  }, [course.stageUrl, query]);

  return isYielding ? null : <span ref={holder} hidden />;
}

/** Returns the way to stop it. In a closed shadow root, the frame is not among those that other frames can reach. */
function openHidden(holder: HTMLElement, src: string, onDone: () => void): () => void {
  const host = holder.appendChild(document.createElement("span"));
  const frame = host
    .attachShadow({ mode: "closed" })
    .appendChild(Object.assign(document.createElement("iframe"), { src }));
  let [hasLoaded, isStopped] = [false, false];
  frame.onload = () => (hasLoaded = true);

  function hear({ source, data }: MessageEvent): void {
    if (source !== frame.contentWindow || data?.prefetch !== "done") return;
    close();
    if (!isStopped) onDone();
  }
  function close(): void {
    removeEventListener("message", hear);
    host.remove();
  }

  addEventListener("message", hear);
  return () => {
    isStopped = true;
    if (hasLoaded && frame.contentWindow)
      frame.contentWindow.postMessage({ prefetch: "stop" } satisfies PrefetchMessage, "*");
    else close();
  };
}
