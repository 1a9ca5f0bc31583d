import { lazy, Suspense } from "react";
import type { Designer } from "~/domain/portfolios/views";
import { tourPath } from "~/domain/projects/tour/views";
import type { ProjectView } from "~/domain/projects/views";
import { Player } from "../courses/player";
import { tourOf } from "../tours/tour";
import { ProjectCover } from "./cover";

/** Only the owner needs it, and only once the course is playing. */
const HandOverButton = lazy(() => import("../tours/mark-button").catch(() => ({ default: () => <span /> })));

interface ProjectPlayerProps {
  project: ProjectView;
  designer: Designer;
  isPreview?: boolean;
  /** Where a share link counts its tours. */
  countedAt?: string;
}

export function ProjectPlayer({ project, designer, isPreview, countedAt }: ProjectPlayerProps) {
  const { details } = project;
  if (!details?.course) return null;
  const { course } = details;
  return (
    <Player
      key={course.id}
      course={course}
      cover={<ProjectCover project={project} />}
      isPreview={isPreview}
      tour={{ ...tourOf(details, designer), countedAt }}
      tools={(stage) =>
        project.isOwn && (
          <Suspense>
            <HandOverButton stage={stage} courseId={course.id} to={tourPath(project)} />
          </Suspense>
        )
      }
    />
  );
}
