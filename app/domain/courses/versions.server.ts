import { and, eq, sql } from "drizzle-orm";
import { db } from "~/platform/database.server";
import { quoted } from "~/platform/format";
import { Refusal } from "~/platform/refusal";
import { projects } from "~/platform/schema/projects";
import { packages } from "~/platform/schema/uploads";
import { runInWorker } from "~/platform/workers.server";
import type { MemberViewer } from "../accounts/viewer";
import { bytesStored, quotaBytes } from "../files/quota.server";
import type { ChosenPage } from "./outline";
import { currentPackage, findPackage, heldPackage, type Package, previousPackage } from "./packages.server";
import { isPage } from "./paths";
import { filesOfPackage } from "./storage.server";

interface CourseChange {
  course_zip_held?: string;
  remove_course?: boolean;
  launch_page?: string;
}

interface ProjectRef {
  id: string;
  ownerId: string;
}

const MAX_LAUNCH_CHOICES = 300;

/**
 * Does the slow checking, and returns the step to run inside the transaction that saves the project.
 * The old course therefore plays until the moment that the new one does.
 */
export async function prepareCourseChange(
  viewer: MemberViewer,
  project: ProjectRef,
  change: CourseChange,
): Promise<() => void> {
  const { course_zip_held: heldId, remove_course: remove, launch_page: page } = change;
  if (heldId) return () => attachPackage(viewer, heldId, project);
  if (remove) return () => detach(project);

  const course = currentPackage(project.id);
  if (!page || !course) return () => {};
  const chosenPage = await checkLaunchPage(course, page);
  return () => db().update(packages).set({ chosenPage }).where(eq(packages.id, course.id)).run();
}

/** For a package that is not yet in a project. */
export async function chooseLaunchPage(packageId: string, path: string): Promise<void> {
  const course = findPackage(packageId);
  if (course)
    db()
      .update(packages)
      .set({ chosenPage: await checkLaunchPage(course, path) })
      .where(eq(packages.id, packageId))
      .run();
}

/** The pages that the owner may launch, nearest the top first. */
export async function launchChoices(course: Package): Promise<string[]> {
  if (course.outline.standard === "h5p") return [course.foundPage];
  const pages = (await filesOfPackage(course.id)).all.map((file) => file.path).filter(isPage);
  const nearest = pages
    .map((path) => ({ path, depth: path.split("/").length }))
    .sort((a, b) => a.depth - b.depth)
    .slice(0, MAX_LAUNCH_CHOICES)
    .sort((a, b) => a.depth - b.depth || a.path.localeCompare(b.path))
    .map(({ path }) => path);
  return [...new Set([course.foundPage, course.outline.parts[0].path, ...nearest])];
}

export function attachPackage(viewer: MemberViewer, heldId: string, project: ProjectRef): void {
  if (currentPackage(project.id)?.id === heldId) return;
  if (!heldPackage(viewer, heldId)) {
    throw new Refusal("That upload has expired or is already in a project. Choose the file again.", {
      field: "course_zip",
    });
  }
  if (currentPackage(project.id)) countVersion(project.id);
  deletePreviousPackage(project);
  db().update(packages).set({ state: "previous" }).where(eq(packages.projectId, project.id)).run();
  db()
    .update(packages)
    .set({ projectId: project.id, ownerId: project.ownerId, state: "current" })
    .where(eq(packages.id, heldId))
    .run();
  if (bytesStored(project.ownerId) > quotaBytes()) deletePreviousPackage(project);
}

/** The two change places, so going back can itself be undone. Naming the package makes a second press harmless. */
export function restorePackage(project: ProjectRef, packageId = previousPackage(project.id)?.id): void {
  if (packageId && currentPackage(project.id)?.id === packageId) return;
  if (!packageId || previousPackage(project.id)?.id !== packageId) {
    throw new Refusal("This project has no such previous package to go back to.", { status: 409 });
  }
  db().update(packages).set({ state: "previous" }).where(eq(packages.projectId, project.id)).run();
  db().update(packages).set({ state: "current" }).where(eq(packages.id, packageId)).run();
  countVersion(project.id);
}

/** Call when a project's work gives way to other work. */
export function countVersion(projectId: string): void {
  db()
    .update(projects)
    .set({ version: sql`${projects.version} + 1` })
    .where(eq(projects.id, projectId))
    .run();
}

export function deletePreviousPackage(project: ProjectRef): void {
  db()
    .delete(packages)
    .where(and(eq(packages.projectId, project.id), eq(packages.state, "previous")))
    .run();
}

function detach(project: ProjectRef): void {
  if (currentPackage(project.id)) countVersion(project.id);
  db().delete(packages).where(eq(packages.projectId, project.id)).run();
}

/** Null stands for the page that intake found. */
async function checkLaunchPage(course: Package, path: string): Promise<ChosenPage | null> {
  const files = await filesOfPackage(course.id);
  const file = files.find(path);
  if (file?.path === course.foundPage) return null;
  if (!file || !isPage(file.path) || course.outline.standard === "h5p") {
    throw new Refusal(`The course has no page named ${quoted(path)}. Choose one of its own pages.`, {
      field: "launch_page",
    });
  }
  return {
    path: file.path,
    frameset: await runInWorker(
      "isFrameset",
      { packageId: course.id, path: file.path },
      { memberId: course.ownerId, subject: "That page" },
    ),
  };
}
