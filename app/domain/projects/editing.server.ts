import { eq } from "drizzle-orm";
import { keyedMutex } from "~/platform/concurrency";
import { db, transaction } from "~/platform/database.server";
import { newId } from "~/platform/ids.server";
import { Refusal } from "~/platform/refusal";
import { usingReserve } from "~/platform/reserve.server";
import { projects } from "~/platform/schema/projects";
import { assertStillAuthorized } from "../accounts/sessions.server";
import type { MemberViewer } from "../accounts/viewer";
import { logAdminAction } from "../audit/log.server";
import { previousPackage } from "../courses/packages.server";
import { attachPackage, deletePreviousPackage, prepareCourseChange, restorePackage } from "../courses/versions.server";
import { refuseTooManyProjects, withinQuota } from "../files/quota.server";
import { emptySlot, fillSlot } from "../files/records.server";
import { managedProject } from "./access.server";
import { planFigures, writeFigures } from "./artefacts/figures.server";
import type { Columns } from "./columns.server";
import { changedIn, columnsFor, figuresFor, passwordHashFor } from "./columns.server";
import type { ProjectChanges } from "./forms.server";
import { indexProject } from "./indexing.server";
import { describeProject, imageSlot, type Project } from "./records.server";
import { nextCoverStyle, summariseProject } from "./summary.server";
import type { ProjectWithText } from "./text.server";
import { measureText, withText, writeText } from "./text.server";

const withLock = keyedMutex();

export async function createProject(viewer: MemberViewer, changes: ProjectChanges): Promise<Project> {
  return managedProject(viewer, transaction(await prepareProject(viewer, changes)));
}

/**
 * Does the slow work, and returns the step that inserts the project, to be run inside a transaction.
 * `alongside` runs in that step, before the quota is checked.
 */
export async function prepareProject(
  viewer: MemberViewer,
  changes: ProjectChanges,
  alongside?: (project: Pick<Project, "id" | "ownerId">) => void,
): Promise<() => string> {
  const project = { id: newId(), ownerId: viewer.member.id };
  const passwordHash = await passwordHashFor(changes, null);
  const changeCourse = await prepareCourseChange(viewer, project, changes);
  return () =>
    withinQuota(project.ownerId, quotaField(changes), () => {
      assertStillAuthorized(viewer);
      refuseTooManyProjects(project.ownerId, 1);
      db()
        .insert(projects)
        .values({ ...project, ...columnsFor(changes), passwordHash, coverStyle: nextCoverStyle(project.ownerId) })
        .run();
      writeCaseStudy(viewer, project, changes);
      changeCourse();
      changeImage(viewer, project, changes);
      alongside?.(project);
      measureText(project.id);
      summariseProject(project.id);
      indexProject(project.id);
      return project.id;
    });
}

/** Edits of one project take turns, in the order that they arrived, and each is given the project as the last left it. */
export function withProjectToEdit<Result>(
  viewer: MemberViewer,
  id: string,
  edit: (base: ProjectWithText) => Promise<Result>,
): Promise<Result> {
  return withLock(id, () => edit(withText(managedProject(viewer, id))));
}

/** `base` is the project as it was read for these changes. Only what differs from it is written. */
export async function updateProject(
  viewer: MemberViewer,
  base: ProjectWithText,
  changes: ProjectChanges,
): Promise<Project> {
  const passwordHash = await passwordHashFor(changes, base.passwordHash);
  const changeCourse = await prepareCourseChange(viewer, base, changes);
  const wasProtected = base.wasProtected && !passwordHash && !changes.no_password;
  const columns = changedIn(base, { ...columnsFor(changes), passwordHash, wasProtected });
  const write = (): void => {
    writeCaseStudy(viewer, base, changes);
    changeCourse();
    changeImage(viewer, base, changes);
  };
  return changeProject(viewer, base.id, columns, write, quotaField(changes));
}

export function replaceCourse(viewer: MemberViewer, id: string, heldId: string): Project {
  return changeProject(viewer, id, {}, (project) => attachPackage(viewer, heldId, project), "course_zip");
}

export function restoreCourse(viewer: MemberViewer, id: string, packageId?: string): Project {
  return changeProject(viewer, id, {}, (project) => restorePackage(project, packageId));
}

export function deletePreviousCourse(viewer: MemberViewer, id: string, packageId?: string): Project {
  const drop = (project: Project): void => {
    if (packageId && previousPackage(id)?.id !== packageId)
      throw new Refusal(
        "That package is no longer the previous one, so nothing was deleted. Reload to see the versions as they are now.",
        { status: 409 },
      );
    deletePreviousPackage(project);
  };
  return usingReserve(() => changeProject(viewer, id, {}, drop));
}

export function replaceImage(viewer: MemberViewer, id: string, heldId: string): Project {
  return changeProject(
    viewer,
    id,
    { imageUrl: "" },
    (project) => fillSlot(viewer, imageSlot(project), heldId, "project_image"),
    "project_image",
  );
}

export function deleteProject(viewer: MemberViewer, id: string): void {
  usingReserve(() => {
    logIfNotOwner(viewer, "Deleted", managedProject(viewer, id));
    db().delete(projects).where(eq(projects.id, id)).run();
  });
}

/** `alongside` is given the project as it was, and runs in the same transaction. A refusal for room names `field`. */
export function changeProject(
  viewer: MemberViewer,
  id: string,
  columns: Columns,
  alongside?: (project: Project) => void,
  field?: string,
): Project {
  return transaction(() => {
    assertStillAuthorized(viewer);
    const project = managedProject(viewer, id);
    withinQuota(project.ownerId, field, () => {
      db()
        .update(projects)
        .set({ updatedAt: new Date(), ...columns })
        .where(eq(projects.id, id))
        .run();
      alongside?.(project);
      measureText(id);
    });
    summariseProject(id);
    indexProject(id);
    logIfNotOwner(viewer, "Edited", project);
    return managedProject(viewer, id);
  });
}

/** `project` holds its text as it was read for these changes, unless it is new. */
function writeCaseStudy(viewer: MemberViewer, project: Pick<Project, "id" | "ownerId">, changes: ProjectChanges): void {
  const plan = planFigures(viewer, project.id, figuresFor(changes));
  writeText(project.id, changedIn(project, plan.text));
  writeFigures(viewer, project, plan);
}

function quotaField(changes: ProjectChanges): string | undefined {
  return changes.course_zip_held ? "course_zip" : changes.project_image_held ? "project_image" : undefined;
}

function logIfNotOwner(viewer: MemberViewer, verb: string, project: Project): void {
  if (project.ownerId !== viewer.member.id) logAdminAction(viewer, `${verb} ${describeProject(project)}`);
}

function changeImage(viewer: MemberViewer, project: Pick<Project, "id" | "ownerId">, changes: ProjectChanges): void {
  if (changes.project_image_held) fillSlot(viewer, imageSlot(project), changes.project_image_held, "project_image");
  else if (changes.remove_image || changes.image_url) emptySlot(imageSlot(project));
}
