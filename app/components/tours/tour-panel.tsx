import { ChevronDown, ExternalLink, Mail, X } from "lucide-react";
import type { ReactNode } from "react";
import { stopAnchor } from "~/domain/projects/tour/views";
import { RoleAndResult } from "../projects/facts";
import { END, type Tour } from "./tour";

export interface TourPanelProps {
  tour: Tour;
  /** A stop's id, or `END`. */
  at: string;
  /** For a course that plays only in a tab of its own. */
  ownTabUrl?: string;
  isEmbed?: boolean;
  /** With no stop, it leaves the tour. An exported page has no such function, and its controls are links. */
  onGo?(to?: string): void;
  children?: ReactNode;
}

/** The player has its touring height only once the panel is in it. */
function takeFocus(panel: HTMLElement | null): void {
  panel?.focus({ preventScroll: true });
  panel?.parentElement?.scrollIntoView({ block: "nearest" });
}

/** A stop's note, or the tour's ending, with the way on. */
export function TourPanel({ tour, at, ownTabUrl, isEmbed, onGo, children }: TourPanelProps) {
  const { stops, designer, result } = tour;
  const ids = [...stops.map(({ id }) => id), END];
  const index = ids.indexOf(at);
  const stop = stops[index];
  const step = (to: string | undefined, className: string, label: ReactNode) =>
    onGo ? (
      <button type="button" className={`button ${className}`} onClick={() => onGo(to)}>
        {label}
      </button>
    ) : (
      <a className={`button ${className}`} href={to ? `#${stopAnchor({ id: to })}` : "#project"}>
        {label}
      </a>
    );

  return (
    <aside ref={takeFocus} className="tour" id={stopAnchor({ id: at })} aria-label="Tour" tabIndex={-1}>
      <details key={stop ? "stop" : END} open aria-live="polite">
        <summary>
          <span className="eyebrow">{stop ? `Stop ${index + 1} of ${stops.length}` : "End of the tour"}</span>
          <h2 dir="auto">{stop?.title ?? "Thank you for looking"}</h2>
          <ChevronDown aria-hidden />
        </summary>
        <div className="tour-note">
          {stop?.note && <p dir="auto">{stop.note}</p>}
          {children}
          {stop?.opens && ownTabUrl && (
            <a className="button" href={ownTabUrl} target="_blank" rel="noopener nofollow">
              <ExternalLink aria-hidden /> Open this stop in its own tab
            </a>
          )}
          {!stop && <RoleAndResult result={result} />}
          {!stop && designer.path && (
            <a
              className="button primary"
              href={designer.messagePath ?? designer.path}
              target={isEmbed ? "_blank" : undefined}
            >
              {designer.messagePath && <Mail aria-hidden />}
              <span>
                {designer.messagePath ? "Write to" : "More from"} <bdi>{designer.name}</bdi>
              </span>
            </a>
          )}
        </div>
      </details>
      <div className="tour-steps">
        {step(undefined, "quiet leave", <X aria-label="Leave the tour" role="img" />)}
        {index > 0 && step(ids[index - 1], "previous", "Previous")}
        {stop && step(ids[index + 1], "primary next", "Next")}
      </div>
    </aside>
  );
}
