import { useSearchParams } from "@remix-run/react";
import { ExternalLink, Maximize, Play } from "lucide-react";
import { type CSSProperties, type ReactNode, useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { STANDARD_NAMES } from "~/domain/courses/outline";
import type { PlayableCourse } from "~/domain/courses/views";
import { useScripted } from "~/ui/use-scripted";

/** Everything that courses use, except navigating the page around them. */
const SANDBOX =
  "allow-scripts allow-same-origin allow-forms allow-modals allow-popups allow-popups-to-escape-sandbox allow-downloads allow-pointer-lock allow-orientation-lock allow-presentation allow-storage-access-by-user-activation";
const PERMISSIONS = "autoplay *; fullscreen *; clipboard-write *; encrypted-media *; picture-in-picture *; unload *";

/** Give it the course's id as its `key`. */
export function Player({ course, cover }: { course: PlayableCourse; cover: ReactNode }) {
  const scripted = useScripted();
  const [query] = useSearchParams();
  const screen = useRef<HTMLDivElement>(null);
  // Held in state, so that a fresh grant in new loader data does not restart the course.
  const [playing, setPlaying] = useState<string>();
  // Isolation comes with a page load. After a move within the app, Play loads the page afresh to get it.
  const [loadedIsolated] = useState(!scripted && course.needsIsolation);
  // iSpring's phone player takes a frame much shorter than the screen for an open keyboard, and draws nothing.
  const needsTab =
    course.frameset || (scripted && course.tool === "iSpring Suite" && matchMedia("(pointer: coarse)").matches);
  const mayFrame = !needsTab && (loadedIsolated || !course.needsIsolation);

  const resumes = query.has("play") && loadedIsolated && mayFrame;
  useEffect(() => {
    if (resumes) setPlaying((url) => url ?? course.stageUrl);
  }, [resumes, course.stageUrl]);

  function play(): void {
    if (mayFrame) {
      flushSync(() => setPlaying((url) => url ?? course.stageUrl));
      screen.current?.querySelector("iframe")?.focus({ preventScroll: true });
      screen.current?.parentElement?.scrollIntoView({ block: "nearest" });
    } else if (needsTab) openOwnTab();
    else location.search = new URLSearchParams([...query, ["play", ""]]).toString();
  }

  function fillScreen(): void {
    // An iPhone cannot make a frame full-screen, but the stage fills a tab of its own.
    if (mayFrame && document.fullscreenEnabled) {
      play();
      screen.current?.requestFullscreen().catch(openOwnTab);
    } else openOwnTab();
  }

  function openOwnTab(): void {
    window.open(course.stageUrl, "_blank", "noopener");
  }

  const label = (
    <>
      <Play aria-hidden /> Play course
    </>
  );
  const shape = course.size ? ({ "--ratio": course.size.width / course.size.height } as CSSProperties) : undefined;
  return (
    <section className="player" aria-label="Course" style={shape} data-fixed={course.size ? "" : undefined}>
      <div ref={screen} className="player-screen" data-playing={playing ? "" : undefined}>
        {playing ? (
          <iframe title={course.title} src={playing} sandbox={SANDBOX} allow={PERMISSIONS} />
        ) : (
          <>
            {cover}
            {scripted ? (
              <button type="button" className="play" onClick={play}>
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
        {scripted && !needsTab && (
          <button type="button" className="button quiet" onClick={fillScreen}>
            <Maximize aria-hidden /> Full screen
          </button>
        )}
        <a
          className="button quiet"
          href={course.stageUrl}
          target="_blank"
          rel="noopener nofollow"
          onClick={() => setPlaying(undefined)}
        >
          <ExternalLink aria-hidden /> Open in its own tab
        </a>
      </div>
    </section>
  );
}
