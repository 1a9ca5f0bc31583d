import { type KeyboardEvent, type MouseEvent, useState } from "react";
import { createPortal } from "react-dom";
import type { Pin } from "~/domain/reviews/views";
import { screenOf } from "./work";

export interface Point {
  x: number;
  y: number;
}

const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const STEP = 4;

/** Draws the markers of the comments at a place, over its screen. */
export function Markers({ at, marked }: { at: Pin; marked: { label: string; pin: Pin }[] }) {
  const screen = screenOf(at);
  const drawn = marked.filter(({ pin }) => typeof pin.x === "number");
  if (!screen || drawn.length === 0) return null;
  return createPortal(
    <span className="markers" aria-hidden>
      <span>
        {drawn.map(({ label, pin }) => (
          <Marker key={label} label={label} x={pin.x ?? 0} y={pin.y ?? 0} />
        ))}
      </span>
    </span>,
    screen,
  );
}

/** Covers a place's screen until a point on it is chosen, by a press or with the arrow keys. */
export function MarkerPicker({ at, onPick }: { at: Pin; onPick(point?: Point): void }) {
  const [point, setPoint] = useState<Point>({ x: 50, y: 50 });
  const screen = screenOf(at);

  function press(event: MouseEvent<HTMLElement>): void {
    event.preventDefault();
    const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
    const pressed = bounded((100 * (event.clientX - left)) / width, (100 * (event.clientY - top)) / height);
    onPick(event.detail === 0 ? point : pressed);
  }

  function move(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (step || event.key === "Escape") event.preventDefault();
    if (step) setPoint(bounded(point.x + STEP * step[0], point.y + STEP * step[1]));
    if (event.key === "Escape") onPick();
  }

  return (
    screen &&
    createPortal(
      <span className="markers">
        {/* biome-ignore lint/a11y/noAutofocus: it takes over from the button that asked for it */}
        <button type="button" className="marker-picker" autoFocus onClick={press} onKeyDown={move}>
          <span className="badge">Press the spot, or use the arrow keys and Enter</span>
          <Marker label="+" {...point} />
        </button>
      </span>,
      screen,
    )
  );
}

function Marker({ label, x, y }: Point & { label: string }) {
  return (
    <i className="marker" style={{ left: `${x}%`, top: `${y}%` }} aria-hidden>
      {label}
    </i>
  );
}

function bounded(x: number, y: number): Point {
  const within = (value: number): number => Math.round(10 * Math.min(Math.max(value, 0), 100)) / 10;
  return { x: within(x), y: within(y) };
}
