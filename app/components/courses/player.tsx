import { useSearchParams } from "@remix-run/react";
import { Activity, ExternalLink, Maximize, Play } from "lucide-react";
import { type CSSProperties, type ReactNode, useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { STANDARD_NAMES } from "~/domain/courses/outline";
import type { PlayableCourse } from "~/domain/courses/views";
import { useScripted } from "~/ui/use-scripted";
import { useLmsPanel } from "./use-stage";

/** Everything that courses use, except navigating the page around them. */
const SANDBOX =
  "allow-scripts allow-same-origin allow-forms allow-modals allow-popups allow-popups-to-escape-sandbox allow-downloads allow-pointer-lock allow-orientation-lock allow-presentation allow-storage-access-by-user-activation";
const PERMISSIONS = "autoplay *; fullscreen *; clipboard-write *; encrypted-media *; picture-in-picture *; unload *";

/** Give it the course's id as its `key`. */
export function Player({ course, cover }: { course: PlayableCourse; cover: ReactNode }) {
  const scripted = useScripted();
  const [query] = useSearchParams();
  const player = useRef<HTMLElement>(null);
  const frame = useRef<HTMLIFrameElement>(null);
  // Held in state, so that a fresh grant in new loader data does not restart the course.
  const [playing, setPlaying] = useState<string>();
  const [isPanelOpen, showPanel] = useLmsPanel(frame, playing);
  // Isolation comes with a page load. After a move within the app, Play loads the page afresh to get it.
  const [loadedIsolated] = useState(!scripted && course.needsIsolation);
  // iSpring's phone player takes a frame much shorter than the screen for an open keyboard, and draws nothing.
  const needsTab =
    course.frameset || (scripted && course.tool === "iSpring Suite" && matchMedia("(pointer: coarse)").matches);
  const mayFrame = !needsTab && (loadedIsolated || !course.needsIsolation);

  const resumes = mayFrame ? query.get("play") : null;
  useEffect(() => {
    if (resumes !== null) setPlaying((url) => url ?? course.stageUrl);
  }, [resumes, course.stageUrl]);
  useEffect(() => {
    showPanel(resumes === "lms");
    if (resumes !== null) requestAnimationFrame(() => player.current?.scrollIntoView({ block: "nearest" }));
  }, [resumes, showPanel]);

  function play(withPanel = isPanelOpen): void {
    if (mayFrame) {
      flushSync(() => {
        setPlaying((url) => url ?? course.stageUrl);
        showPanel(withPanel);
      });
      frame.current?.focus({ preventScroll: true });
      player.current?.scrollIntoView({ block: "nearest" });
    } else if (needsTab) openOwnTab(withPanel);
    else location.search = new URLSearchParams([...query, ["play", withPanel ? "lms" : ""]]).toString();
  }

  function fillScreen(): void {
    if (document.fullscreenElement) void document.exitFullscreen();
    // An iPhone cannot make a frame full-screen, but the stage fills a tab of its own.
    else if (mayFrame && document.fullscreenEnabled) {
      play();
      player.current?.requestFullscreen().catch(() => openOwnTab());
    } else openOwnTab();
  }

  function openOwnTab(withPanel = isPanelOpen): void {
    window.open(course.stageUrl + (withPanel ? "#lms" : ""), "_blank", "noopener");
  }

  const simulate = (
    <>
      <Activity aria-hidden /> Simulate LMS
    </>
  );
  const label = (
    <>
      <Play aria-hidden /> Play course
    </>
  );
  const shape = course.size ? ({ "--ratio": course.size.width / course.size.height } as CSSProperties) : undefined;
  return (
    <section
      ref={player}
      className="player"
      aria-label="Course"
      style={shape}
      data-fixed={course.size ? "" : undefined}
    >
      <div
        className="player-screen"
        data-playing={playing ? "" : undefined}
        data-panel={isPanelOpen ? "" : undefined}
        data-parts={course.hasParts ? "" : undefined}
      >
        {playing ? (
          <iframe
            ref={frame}
            name="coursefolio-player"
            title={course.title}
            src={playing}
            sandbox={SANDBOX}
            allow={PERMISSIONS}
          />
        ) : (
          <>
            {cover}
            {scripted ? (
              <button type="button" className="play" onClick={() => play()}>
                {label}
              </button>
            ) : (
              <a className="play" href={course.stageUrl} rel="nofollow">
                {label}
              </a>
            )}
          </>
        )}
      </div>
      <div className="player-bar">
        <p>
          {[course.tool, STANDARD_NAMES[course.standard], needsTab && "Opens in its own tab"]
            .filter(Boolean)
            .join(" · ")}
        </p>
        {course.standard !== "web" &&
          (scripted ? (
            <button
              type="button"
              className="button quiet"
              aria-expanded={needsTab ? undefined : isPanelOpen}
              onClick={() => (isPanelOpen ? showPanel(false) : play(true))}
            >
              {simulate}
            </button>
          ) : (
            <a className="button quiet" href={`${course.stageUrl}#lms`} rel="nofollow">
              {simulate}
            </a>
          ))}
        {scripted && !needsTab && (
          <button type="button" className="button quiet" onClick={fillScreen}>
            <Maximize aria-hidden /> <span className="when-windowed">Full screen</span>
            <span className="when-full">Exit full screen</span>
          </button>
        )}
        <a
          className="button quiet"
          href={course.stageUrl}
          target="_blank"
          rel="noopener nofollow"
          onClick={() => {
            setPlaying(undefined);
            showPanel(false);
          }}
        >
          <ExternalLink aria-hidden /> Open in its own tab
        </a>
      </div>
    </section>
  );
}
