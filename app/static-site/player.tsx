import { ExternalLink, Play } from "lucide-react";
import { ProjectCover } from "~/components/projects/cover";
import { StopList, StopPicture } from "~/components/tours/stop-list";
import { END, type Tour } from "~/components/tours/tour";
import { TourButton } from "~/components/tours/tour-button";
import { TourPanel } from "~/components/tours/tour-panel";
import { type Stop, stopAnchor } from "~/domain/projects/tour/views";
import type { ProjectView } from "~/domain/projects/views";

/** Where a project's course plays: in the site itself, or back on the site that it was exported from, if that has an address. */
export type Playing = { stage: string; isFrameset: boolean; framesStops: boolean } | { elsewhere: string | undefined };

/** The page, beside a course's stage, that opens it at a stop. */
export function stopPage(stage: string, stopId: string): string {
  return stage.replace(/\.html$/, `-${stopId}.html`);
}

export function StaticPlayer({ project, tour, playing }: { project: ProjectView; tour: Tour; playing: Playing }) {
  return (
    <>
      <section className="player" aria-label="Course">
        <div className="player-screen">
          <ProjectCover project={project} />
          <div className="play-choices">
            {"stage" in playing ? (
              <a className="play" href={playing.stage} data-frames={playing.isFrameset ? undefined : ""}>
                <Play aria-hidden /> Play course
              </a>
            ) : (
              playing.elsewhere && (
                <a className="play" href={playing.elsewhere}>
                  <ExternalLink aria-hidden className="outline" /> Play on the original site
                </a>
              )
            )}
            <TourButton stops={tour.stops} />
          </div>
        </div>
        {"elsewhere" in playing && !playing.elsewhere && (
          <div className="player-bar">
            <p>This course needs a learning record store, so it does not play here.</p>
          </div>
        )}
        {"stage" in playing && (
          <div className="player-bar">
            <p>{project.details?.course?.tool}</p>
            <a className="button quiet" href={playing.stage} target="_blank" rel="noopener">
              <ExternalLink aria-hidden /> Open in its own tab
            </a>
          </div>
        )}
      </section>
      <StopList stops={tour.stops} />
      {tour.stops.length > 0 &&
        [...tour.stops, undefined].map((stop) => <Step key={stop?.id ?? END} {...{ tour, stop, playing }} />)}
    </>
  );
}

/** What the site's script puts in the player for a stop or, with none, for the ending. */
function Step({ tour, stop, playing }: { tour: Tour; stop: Stop | undefined; playing: Playing }) {
  const at = stop?.id ?? END;
  const isFramed = "stage" in playing && playing.framesStops;
  const url = "stage" in playing ? stopPage(playing.stage, at) : playing.elsewhere?.concat("#", stopAnchor({ id: at }));
  return (
    <template data-step={stopAnchor({ id: at })} data-frame={stop?.opens && isFramed ? url : undefined}>
      <TourPanel tour={tour} at={at} ownTabUrl={isFramed ? undefined : url} />
      {stop && <StopPicture stop={stop} sizes="70rem" />}
    </template>
  );
}
