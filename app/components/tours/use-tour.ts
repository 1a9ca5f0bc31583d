import { useLocation } from "@remix-run/react";
import { useEffect, useRef, useState } from "react";
import { type Stop, stopAnchor, stopIdIn } from "~/domain/projects/tour/views";
import { END, type Tour } from "./tour";

export interface Touring {
  /** A stop's id, or `END`. Nothing while no tour is under way. */
  at: string | undefined;
  stop: Stop | undefined;
  /** With no stop, it leaves the tour. */
  go(to?: string): void;
}

/** Follows a tour, and keeps its stop in the page's address. `onMove` shows the course there. */
export function useTour(tour: Tour | undefined, onMove: (to: string | undefined, stop?: Stop) => void): Touring {
  const [chosen, setChosen] = useState<string>();
  const stopWith = (id: string | undefined): Stop | undefined => tour?.stops.find((one) => one.id === id);
  const stop = stopWith(chosen);
  const at = stop || chosen === END ? chosen : undefined;

  function go(to?: string): void {
    const hash = to && to !== END ? `#${stopAnchor({ id: to })}` : "";
    history.replaceState(history.state, "", location.pathname + location.search + hash);
    const event = to === END ? "tour_finished" : to && !at && "tour_begun";
    if (event && tour?.countedAt) navigator.sendBeacon(tour.countedAt, new URLSearchParams({ event }));
    setChosen(to);
    onMove(to, stopWith(to));
  }

  const follow = useRef(() => {});
  follow.current = () => {
    const linked = stopWith(stopIdIn(location.hash));
    if (linked) go(linked.id);
  };
  // biome-ignore lint/correctness/useExhaustiveDependencies: a move within the app changes the hash without an event
  useEffect(() => {
    const hear = (): void => follow.current();
    hear();
    addEventListener("hashchange", hear);
    return () => removeEventListener("hashchange", hear);
  }, [useLocation().key]);

  return { at, stop, go };
}
