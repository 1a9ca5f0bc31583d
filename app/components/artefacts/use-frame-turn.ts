import { useEffect } from "react";

type Side = "private" | "outside";

const OPENING = "frame-opening";

/**
 * An outside page can load a stranger's course, which shares an origin with our private frames and could read their
 * addresses. So the two sides are never in a page together. Call the result as a frame opens, to close the other side's.
 */
export function useFrameTurn(side: Side | undefined, close: () => void): () => void {
  useEffect(() => {
    const hear = (event: Event): unknown => side && (event as CustomEvent).detail !== side && close();
    addEventListener(OPENING, hear);
    return () => removeEventListener(OPENING, hear);
  });
  return () => side && dispatchEvent(new CustomEvent(OPENING, { detail: side }));
}
