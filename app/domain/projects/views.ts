import type { PlayableCourse } from "../courses/views";
import type { Picture } from "../files/picture";

/** All that anyone sees of a protected project until it is unlocked. */
export interface ProjectCard {
  id: string;
  title: string;
  /** The start of the description. */
  summary: string;
  author: { id: string; username: string; name: string };
  isProtected: boolean;
  cover: Picture | null;
  createdAt: Date;
}

export interface ProjectDetails {
  description: string;
  course: PlayableCourse | null;
  membersSkipPassword: boolean;
  updatedAt: Date;
}

export interface ProjectView extends ProjectCard {
  /** Null while the project is locked. */
  details: ProjectDetails | null;
  isOwn: boolean;
}

export function projectPath(project: { id: string }): string {
  return `/project/${project.id}`;
}

export function editProjectPath(project: { id: string }): string {
  return `/project/edit/${project.id}`;
}
