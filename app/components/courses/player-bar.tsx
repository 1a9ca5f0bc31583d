import { Activity, ArrowLeft, ExternalLink, Maximize } from "lucide-react";
import type { ReactNode } from "react";
import { STANDARD_NAMES } from "~/domain/courses/outline";
import type { PlayableCourse } from "~/domain/courses/views";
import { useScripted } from "~/ui/use-scripted";
import type { Stage } from "./use-stage";

interface PlayerBarProps {
  course: PlayableCourse;
  stage: Stage;
  needsTab: boolean;
  onPanel(): void;
  onFullScreen(): void;
  /** Given while the course covers the page. */
  onBack?(): void;
  children?: ReactNode;
}

export function PlayerBar({ course, stage, needsTab, onPanel, onFullScreen, onBack, children }: PlayerBarProps) {
  const scripted = useScripted();
  const simulate = (
    <>
      <Activity aria-hidden /> Simulate LMS
    </>
  );
  return (
    <div className="player-bar">
      {onBack ? (
        <button type="button" className="button quiet back" onClick={onBack}>
          <ArrowLeft aria-hidden /> Back
        </button>
      ) : (
        <p>
          {[course.tool, STANDARD_NAMES[course.standard], needsTab && "Opens in its own tab"]
            .filter(Boolean)
            .join(" · ")}
        </p>
      )}
      {children}
      {course.standard !== "web" &&
        (scripted ? (
          <button
            type="button"
            className="button quiet"
            aria-expanded={needsTab ? undefined : stage.isPanelOpen}
            onClick={onPanel}
          >
            {simulate}
          </button>
        ) : (
          <a className="button quiet" href={`${course.stageUrl}#lms`} rel="nofollow">
            {simulate}
          </a>
        ))}
      {scripted && !needsTab && !onBack && (
        <button type="button" className="button quiet" onClick={onFullScreen}>
          <Maximize aria-hidden /> <span className="when-windowed">Full screen</span>
          <span className="when-full">Exit full screen</span>
        </button>
      )}
      <a
        className="button quiet"
        href={stage.ownTabUrl(false)}
        target="_blank"
        rel="noopener nofollow"
        onClick={stage.stop}
      >
        <ExternalLink aria-hidden /> <span className={onBack && "unseen"}>Open in its own tab</span>
      </a>
    </div>
  );
}
