import { useSearchParams } from "@remix-run/react";
import { Route } from "lucide-react";
import { type CSSProperties, type ReactNode, type Ref, useEffect, useImperativeHandle, useRef, useState } from "react";
import { flushSync } from "react-dom";
import type { PlayableCourse } from "~/domain/courses/views";
import { type Stop, stopIdIn, stopsNeedTab } from "~/domain/projects/tour/views";
import { PHONE } from "~/stage/plan";
import { useOverlay } from "~/ui/use-overlay";
import { useScripted } from "~/ui/use-scripted";
import { LazyTourPanel } from "../tours/lazy-tour-panel";
import { StopList, StopPicture } from "../tours/stop-list";
import { END, type Tour } from "../tours/tour";
import { TourButton } from "../tours/tour-button";
import { useTour } from "../tours/use-tour";
import { PlayButton } from "./play-button";
import { PlayerBar } from "./player-bar";
import { prefetchQueries } from "./prefetch-queries";
import { Prefetcher } from "./prefetcher";
import { StageFrame } from "./stage-frame";
import { type Stage, useStage } from "./use-stage";

interface PlayerProps {
  course: PlayableCourse;
  cover: ReactNode;
  /** An embed fills a frame of another site's, which no overlay can reach past. */
  isEmbed?: boolean;
  /** The editor's preview is never isolated. */
  isPreview?: boolean;
  /** Play opens the LMS panel too, where there is room for it. */
  opensPanel?: boolean;
  tour?: Tour;
  /** Play starts the course afresh each time, and keeps no progress. */
  playsApart?: boolean;
  /** The owner's controls. `stop` is the one that is showing. */
  tools?(stage: Stage, stop: Stop | undefined): ReactNode;
  control?: Ref<PlayerControl>;
}

/** For a page that moves the course itself. */
export interface PlayerControl {
  mark: Stage["mark"];
  /** Shows the course, afresh at the place that a stage's `query` names, or else as it was. */
  show(query?: string): void;
  /** Uncovers the page, where the course has filled it. */
  leave(): void;
}

/** Give it the course's id as its `key`. */
export function Player({
  course,
  cover,
  isEmbed,
  isPreview,
  opensPanel,
  tour,
  playsApart,
  tools,
  control,
}: PlayerProps) {
  const scripted = useScripted();
  const [query] = useSearchParams();
  const player = useRef<HTMLElement>(null);
  const frame = useRef<HTMLIFrameElement>(null);
  const stage = useStage(course, frame);
  // On a phone, Back leaves the course waiting behind its cover.
  const [layout, setLayout] = useState<"inline" | "overlay" | "waiting">("inline");
  const touring = useTour(tour, showStop);
  const isShown = stage.frame && layout !== "waiting";
  const isOverlay = Boolean(stage.frame || touring.at) && layout === "overlay";
  useOverlay(player, isOverlay, back);

  // Isolation comes with a page load. After a move within the app, Play loads the page afresh to get it.
  const [loadedIsolated] = useState(!scripted && course.needsIsolation);
  // iSpring's phone player takes a frame much shorter than the screen for an open keyboard, and draws nothing.
  const failsInline = (): boolean => course.tool === "iSpring Suite" && matchMedia("(pointer: coarse)").matches;
  const needsScreen = (): boolean => isPhone() || failsInline();
  const hasNoFrame = Boolean(isPreview || (scripted && isEmbed && failsInline()));
  const stopNeedsTab = hasNoFrame || stopsNeedTab(course);
  const needsTab = touring.at && stage.frame ? stopNeedsTab : hasNoFrame || course.frameset;
  const needsReload = course.needsIsolation && !loadedIsolated;
  const mayFrame = !needsTab && !needsReload;

  const resumes = mayFrame ? query.get("play") : null;
  // biome-ignore lint/correctness/useExhaustiveDependencies: only a new address starts the course
  useEffect(() => {
    if (resumes === null || stopIdIn(location.hash)) return;
    // On a phone the panel would cover half of the course, so it opens only for a visitor who pressed its button.
    show(resumes === "lms" && (course.needsIsolation || !isPhone()));
    requestAnimationFrame(() => player.current?.scrollIntoView({ block: "nearest" }));
  }, [resumes]);

  function show(withPanel: boolean, fillsScreen = isOverlay || needsScreen(), at?: string): void {
    stage.start(at ?? stage.frame?.query ?? (playsApart ? "?apart" : ""), Boolean(at));
    stage.showPanel(withPanel);
    setLayout(fillsScreen && !isEmbed ? "overlay" : "inline");
  }

  function play(withPanel = stage.isPanelOpen, fillsScreen?: boolean, at?: string): void {
    if (mayFrame) {
      flushSync(() => show(withPanel, fillsScreen, at));
      frame.current?.focus({ preventScroll: true });
      player.current?.scrollIntoView({ block: "nearest" });
    } else if (needsTab) openOwnTab(withPanel);
    else location.search = new URLSearchParams([...query, ["play", withPanel ? "lms" : ""]]).toString();
  }

  function showStop(to: string | undefined, stop?: Stop): void {
    if (to && needsReload && !stopNeedsTab && !wasReloadedHere()) location.reload();
    if (stop?.opens && !needsReload && !stopNeedsTab) stage.start(`?stop=${stop.id}`, true);
    else if (to !== END) stage.stop();
    setLayout(to && !isEmbed && (isOverlay || needsScreen()) ? "overlay" : "inline");
    requestAnimationFrame(() => keepInReach(player.current, to ? ".tour" : ".take-tour"));
  }

  // A course takes the focus as it starts, and a keyboard would have to find its way back to Next.
  useEffect(() => {
    if (stage.arrival && player.current?.hasAttribute("data-keyed")) keepInReach(player.current, ".tour .next");
  }, [stage.arrival]);

  function back(): void {
    flushSync(() => {
      if (touring.at) touring.go();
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

  useImperativeHandle(control, () => ({
    mark: stage.mark,
    leave: () => isOverlay && back(),
    show(at) {
      if (at && touring.at) touring.go();
      if (at && needsTab) window.open(course.stageUrl + at, "_blank", "noopener");
      else play(undefined, undefined, at);
    },
  }));

  const shape = course.size ? ({ "--ratio": course.size.width / course.size.height } as CSSProperties) : undefined;
  const { at, stop } = touring;
  return (
    <>
      <section
        ref={player}
        className="player"
        aria-label="Course"
        style={shape}
        data-fixed={course.size && !isOverlay ? "" : undefined}
        data-overlay={isOverlay ? "" : undefined}
        data-touring={at && ""}
        onClickCapture={({ currentTarget, detail }) => currentTarget.toggleAttribute("data-keyed", detail === 0)}
      >
        {tour && at && (
          <LazyTourPanel
            {...{ tour, at, isEmbed }}
            ownTabUrl={needsTab ? `${course.stageUrl}?stop=${at}` : undefined}
            onGo={touring.go}
          >
            {stop && stage.arrival === "none" && (
              <>
                <p className="hint">The course may not have opened at this stop.</p>
                <StopPicture stop={stop} />
              </>
            )}
          </LazyTourPanel>
        )}
        <div
          className="player-screen"
          data-playing={isShown || at ? "" : undefined}
          data-panel={stage.isPanelOpen ? "" : undefined}
          data-parts={course.hasParts ? "" : undefined}
        >
          <StageFrame stage={stage} element={frame} title={course.title} isShown={Boolean(isShown)} />
          {!isShown && (stop?.picture ? <StopPicture stop={stop} sizes="70rem" /> : cover)}
          {!isShown && !at && (
            <div className="play-choices">
              <PlayButton
                stageUrl={course.stageUrl}
                canContinue={!playsApart && (stage.canContinue || (Boolean(stage.frame) && stage.status === "ready"))}
                onPress={scripted ? () => play(opensPanel && !isPhone() ? true : undefined) : undefined}
              />
              {tour && <TourButton stops={tour.stops} onPress={scripted ? ({ id }) => touring.go(id) : undefined} />}
            </div>
          )}
        </div>
        <PlayerBar
          course={course}
          stage={stage}
          needsTab={needsTab}
          onPanel={() => (stage.isPanelOpen ? stage.showPanel(false) : play(true))}
          onFullScreen={fillScreen}
          onBack={isOverlay ? back : undefined}
        >
          {tour?.stops[0] && isShown && !at && (
            <button type="button" className="button quiet" onClick={() => touring.go(tour.stops[0]?.id)}>
              <Route aria-hidden /> <span className={isOverlay ? "unseen" : undefined}>Take the tour</span>
            </button>
          )}
        </PlayerBar>
        {isShown && tools?.(stage, stop)}
        {!needsReload && !(needsTab && (isEmbed || isPreview)) && (
          <Prefetcher
            course={course}
            queries={prefetchQueries(stage, tour?.stops ?? [], at, needsTab)}
            isPlaying={Boolean(stage.frame)}
            waitsToBeSeen={isEmbed}
          />
        )}
      </section>
      {tour && !at && <StopList stops={tour.stops} />}
    </>
  );
}

/** Brings the player into view, and the focus to one of its parts unless the tour's own controls have it. */
function keepInReach(player: HTMLElement | null, selector: string): void {
  if (!document.activeElement?.closest(".tour"))
    player?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  player?.scrollIntoView({ block: "nearest" });
}

function isPhone(): boolean {
  return matchMedia(PHONE).matches;
}

/** A page that fails to hydrate never counts as loaded afresh, and must not reload for ever. */
function wasReloadedHere(): boolean {
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return load?.type === "reload" && load.name === location.href && performance.now() < 30_000;
}
