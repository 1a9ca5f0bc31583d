import { type RefObject, useRef, useState } from "react";
import type { Pin } from "~/domain/reviews/views";
import type { PlayerControl } from "../courses/player";
import type { Point } from "./markers";
import { coursePin, type Here } from "./use-here";

export interface Pinning {
  /** Where the comment that is being written will go. It follows the reviewer until it is held. */
  pin: (Pin & { snapshot?: string }) | undefined;
  isHeld: boolean;
  isPicking: boolean;
  /** Holds it where they are, so that a course or a video that plays on does not take it along. */
  holdHere(): Promise<boolean>;
  /** With no place, it follows them again. */
  hold(pin?: Pin): void;
  startPicking(): void;
  pick(point?: Point): void;
}

export function usePinning(here: Here, player: RefObject<PlayerControl>): Pinning {
  const [held, setHeld] = useState<Pinning["pin"]>();
  const [isPicking, setPicking] = useState(false);
  const asked = useRef<Pin>();

  function hold(pin?: Pin): void {
    asked.current = pin;
    setHeld(pin);
  }

  async function holdHere(): Promise<boolean> {
    const pin = here.lookAt() ?? { place: "", title: "" };
    hold(pin);
    const mark = pin.place.startsWith("course:") ? await player.current?.mark() : undefined;
    if (mark && asked.current === pin)
      setHeld((now) => ({ ...now, ...coursePin(mark.place), snapshot: String(mark.snapshot) }));
    return true;
  }

  return {
    ...{ hold, holdHere, isPicking },
    pin: held ?? here.pin,
    isHeld: held !== undefined,
    startPicking() {
      if (!held) void holdHere();
      if ((held ?? here.pin)?.place.startsWith("course:")) player.current?.show();
      setPicking(true);
    },
    pick(point) {
      setHeld((now) => now && { ...now, x: point?.x, y: point?.y });
      setPicking(false);
    },
  };
}
