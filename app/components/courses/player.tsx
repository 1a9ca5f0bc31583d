import { useSearchParams } from "@remix-run/react";
import { Play } from "lucide-react";
import { type CSSProperties, type ReactNode, useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import type { PlayableCourse } from "~/domain/courses/views";
import { PHONE } from "~/stage/plan";
import { useOverlay } from "~/ui/use-overlay";
import { useScripted } from "~/ui/use-scripted";
import { PlayerBar } from "./player-bar";
import { StageFrame } from "./stage-frame";
import { useStage } from "./use-stage";

interface PlayerProps {
  course: PlayableCourse;
  cover: ReactNode;
  /** An embed fills a frame of another site's, which no overlay can reach past. */
  isEmbed?: boolean;
  /** The editor's preview is never isolated. */
  isPreview?: boolean;
  /** Play opens the LMS panel too, where there is room for it. */
  opensPanel?: boolean;
}

/** Give it the course's id as its `key`. */
export function Player({ course, cover, isEmbed, isPreview, opensPanel }: PlayerProps) {
  const scripted = useScripted();
  const [query] = useSearchParams();
  const player = useRef<HTMLElement>(null);
  const frame = useRef<HTMLIFrameElement>(null);
  const stage = useStage(course, frame);
  // On a phone, Back leaves the course waiting behind its cover.
  const [layout, setLayout] = useState<"inline" | "overlay" | "waiting">("inline");
  const isShown = stage.frame && layout !== "waiting";
  const isOverlay = Boolean(stage.frame) && layout === "overlay";
  useOverlay(player, isOverlay, back);

  // Isolation comes with a page load. After a move within the app, Play loads the page afresh to get it.
  const [loadedIsolated] = useState(!scripted && course.needsIsolation);
  // iSpring's phone player takes a frame much shorter than the screen for an open keyboard, and draws nothing.
  const failsInline = (): boolean => course.tool === "iSpring Suite" && matchMedia("(pointer: coarse)").matches;
  const needsScreen = (): boolean => isPhone() || failsInline();
  const needsTab = course.frameset || Boolean(isPreview || (scripted && isEmbed && failsInline()));
  const mayFrame = !needsTab && (loadedIsolated || !course.needsIsolation);

  const resumes = mayFrame ? query.get("play") : null;
  // biome-ignore lint/correctness/useExhaustiveDependencies: only a new address starts the course
  useEffect(() => {
    if (resumes === null) return;
    // On a phone the panel would cover half of the course, so it opens only for a visitor who pressed its button.
    show(resumes === "lms" && (course.needsIsolation || !isPhone()));
    requestAnimationFrame(() => player.current?.scrollIntoView({ block: "nearest" }));
  }, [resumes]);

  function show(withPanel: boolean, fillsScreen = isOverlay || needsScreen()): void {
    stage.start();
    stage.showPanel(withPanel);
    setLayout(fillsScreen && !isEmbed ? "overlay" : "inline");
  }

  function play(withPanel = stage.isPanelOpen, fillsScreen?: boolean): void {
    if (mayFrame) {
      flushSync(() => show(withPanel, fillsScreen));
      frame.current?.focus({ preventScroll: true });
      player.current?.scrollIntoView({ block: "nearest" });
    } else if (needsTab) openOwnTab(withPanel);
    else location.search = new URLSearchParams([...query, ["play", withPanel ? "lms" : ""]]).toString();
  }

  function back(): void {
    flushSync(() => {
      setLayout(needsScreen() ? "waiting" : "inline");
      stage.showPanel(false);
    });
    player.current?.querySelector<HTMLElement>(".play, iframe:not([hidden])")?.focus();
    player.current?.scrollIntoView({ block: "nearest" });
  }

  function fillScreen(): void {
    if (document.fullscreenElement) void document.exitFullscreen();
    else if (mayFrame && document.fullscreenEnabled && (isEmbed || !needsScreen())) {
      play(undefined, false);
      player.current?.requestFullscreen().catch(() => openOwnTab());
    }
    // An iPhone cannot make an element full-screen.
    else if (isEmbed) openOwnTab();
    else play(undefined, true);
  }

  function openOwnTab(withPanel = stage.isPanelOpen): void {
    window.open(stage.ownTabUrl(withPanel), "_blank", "noopener");
    stage.stop();
  }

  const label = (
    <>
      <Play aria-hidden />
      <span>
        Play course
        {(stage.canContinue || (stage.frame && stage.status === "ready")) && (
          <small> Continue where you left off</small>
        )}
      </span>
    </>
  );
  const shape = course.size ? ({ "--ratio": course.size.width / course.size.height } as CSSProperties) : undefined;
  return (
    <section
      ref={player}
      className="player"
      aria-label="Course"
      style={shape}
      data-fixed={course.size && !isOverlay ? "" : undefined}
      data-overlay={isOverlay ? "" : undefined}
    >
      <div
        className="player-screen"
        data-playing={isShown ? "" : undefined}
        data-panel={stage.isPanelOpen ? "" : undefined}
        data-parts={course.hasParts ? "" : undefined}
      >
        <StageFrame stage={stage} element={frame} title={course.title} isShown={Boolean(isShown)} />
        {!isShown && cover}
        {!isShown &&
          (scripted ? (
            <button type="button" className="play" onClick={() => play(opensPanel && !isPhone() ? true : undefined)}>
              {label}
            </button>
          ) : (
            <a className="play" href={course.stageUrl} rel="nofollow">
              {label}
            </a>
          ))}
      </div>
      <PlayerBar
        course={course}
        stage={stage}
        needsTab={needsTab}
        onPanel={() => (stage.isPanelOpen ? stage.showPanel(false) : play(true))}
        onFullScreen={fillScreen}
        onBack={isOverlay ? back : undefined}
      />
    </section>
  );
}

function isPhone(): boolean {
  return matchMedia(PHONE).matches;
}
