import { truncate } from "~/platform/format";
import { displayName, type MemberViewer, type Viewer } from "../accounts/viewer";
import { currentPackage } from "../courses/packages.server";
import { courseSettings, playableCourse } from "../courses/views.server";
import { managedProject, visibleProject, weakestReason } from "./access.server";
import type { Project } from "./records.server";
import type { ProjectDetails, ProjectView } from "./views";

const SUMMARY_LENGTH = 100;

export function viewProject(viewer: Viewer, id: string): ProjectView {
  return viewOf(viewer, visibleProject(viewer, id));
}

export function viewOf(viewer: Viewer, project: Project): ProjectView {
  const details = detailsOf(viewer, project);
  return {
    id: project.id,
    title: project.title,
    summary: truncate(project.description, SUMMARY_LENGTH),
    author: { ...project.owner, name: displayName(project.owner) },
    isProtected: project.passwordHash !== null,
    cover: details?.course?.cover ?? null,
    createdAt: project.createdAt,
    details,
    isOwn: viewer.member?.id === project.ownerId,
  };
}

function detailsOf(viewer: Viewer, project: Project): ProjectDetails | null {
  const reason = weakestReason(viewer, project, "all");
  if (!reason) return null;
  const course = currentPackage(project.id);
  return {
    description: project.description,
    course: course ? playableCourse(viewer.origins, course, reason) : null,
    membersSkipPassword: project.membersSkipPassword,
    updatedAt: project.updatedAt,
  };
}

/** The project as its form's fields. */
export function savedFields(project: Project) {
  return {
    title: project.title,
    description: project.description,
    is_password_protected: project.passwordHash !== null,
    members_skip_password: project.membersSkipPassword,
  };
}

export async function projectToEdit(viewer: MemberViewer, id: string) {
  const project = managedProject(viewer, id);
  const course = currentPackage(project.id);
  return { id: project.id, fields: savedFields(project), course: course ? await courseSettings(course) : null };
}
