import type { ProjectView } from "~/domain/projects/views";
import { Player } from "../courses/player";
import { ProjectCover } from "./cover";

export function ProjectPlayer({ project, isPreview }: { project: ProjectView; isPreview?: boolean }) {
  const course = project.details?.course;
  return course ? (
    <Player key={course.id} course={course} cover={<ProjectCover project={project} />} isPreview={isPreview} />
  ) : null;
}
