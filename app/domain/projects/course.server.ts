import { Refusal } from "~/platform/refusal";
import type { MemberViewer } from "../accounts/viewer";
import { checkUpOf } from "../courses/check-up/check-up.server";
import type { Finding } from "../courses/check-up/finding";
import { currentPackage, type Package, previousPackage } from "../courses/packages.server";
import type { CourseVersion } from "../courses/views";
import { describePackage } from "../courses/views.server";
import { managedProject } from "./access.server";
import type { ProjectView } from "./views";

/** A project's check-up and versions, for those who may change it. */
export async function courseOfProject(viewer: MemberViewer, id: string) {
  const { title } = managedProject(viewer, id);
  const [course, previous] = [currentPackage(id), previousPackage(id)];
  if (!course) throw new Refusal("This project has no course yet.", { status: 404 });
  return {
    project: { id, title },
    checkUp: await checkUpOf(course),
    current: versionOf(course),
    previous: previous ? versionOf(previous) : null,
  };
}

/** Null for anyone but the owner, and for a project with no course. */
export async function ownFindings(project: ProjectView): Promise<Finding[] | null> {
  const course = project.isOwn && currentPackage(project.id);
  return course ? (await checkUpOf(course)).findings : null;
}

function versionOf(course: Package): CourseVersion {
  const { id, name, detail } = describePackage(course);
  return { id, name, detail, uploadedAt: course.createdAt };
}
