import type { ReactNode, Ref } from "react";
import type { ReviewPageData } from "~/http/review-page.server";
import { StackedTabs } from "~/ui/tabs";
import { Player, type PlayerControl } from "../courses/player";
import { FilterPaths } from "../portfolios/filter-links";
import { CaseStudy } from "../projects/case-study";
import { ProjectCover } from "../projects/cover";
import { tourOf } from "../tours/tour";

interface ReviewedWorkProps {
  page: ReviewPageData;
  control: Ref<PlayerControl>;
  /** For when a comment's place in the course cannot be opened. */
  lostText: string;
  /** Shown with the course while it plays. */
  children: ReactNode;
}

const noPath = (): undefined => undefined;

/** The whole case study on one page, with no way on to the portfolio. */
export function ReviewedWork({ page: { project, details, designer }, control, lostText, children }: ReviewedWorkProps) {
  const player = details.course && (
    <Player
      course={details.course}
      cover={<ProjectCover project={project} />}
      tour={tourOf(details, designer)}
      control={control}
      playsApart
      tools={({ arrival }, stop) => (
        <div className="player-tools">
          {children}
          {arrival === "none" && !stop && (
            <p className="hint" role="status">
              {lostText}
            </p>
          )}
        </div>
      )}
    />
  );
  return (
    <StackedTabs.Provider value={true}>
      <FilterPaths.Provider value={noPath}>
        <CaseStudy {...{ project, details, designer, player }} />
      </FilterPaths.Provider>
    </StackedTabs.Provider>
  );
}
