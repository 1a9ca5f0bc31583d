import { Route } from "lucide-react";
import { type Stop, stopAnchor } from "~/domain/projects/tour/views";

/** Without `onPress` it is a link to the first stop. */
export function TourButton({ stops, onPress }: { stops: Stop[]; onPress?(first: Stop): void }) {
  const [first] = stops;
  if (!first) return null;
  const label = (
    <>
      <Route aria-hidden className="outline" />
      <span>
        Take the tour <small>{stops.length === 1 ? "1 stop" : `${stops.length} stops`}</small>
      </span>
    </>
  );
  return onPress ? (
    <button type="button" className="play take-tour" onClick={() => onPress(first)}>
      {label}
    </button>
  ) : (
    <a className="play take-tour" href={`#${stopAnchor(first)}`}>
      {label}
    </a>
  );
}
