import { eq } from "drizzle-orm";
import { db } from "~/platform/database.server";
import { quoted } from "~/platform/format";
import { Refusal } from "~/platform/refusal";
import { packages } from "~/platform/schema/uploads";
import type { MemberViewer } from "../accounts/viewer";
import { refuseIfOverQuota } from "../files/quota.server";
import type { ChosenPage } from "./outline";
import { currentPackage, heldPackage, type Package } from "./packages.server";
import { isPage } from "./paths";
import { readPage } from "./reading/page.server";
import { filesOfPackage } from "./storage.server";

interface CourseChange {
  course_zip_held?: string;
  remove_course?: boolean;
  launch_page?: string;
}

interface Holder {
  id: string;
  ownerId: string;
}

const MOST_PAGES_OFFERED = 300;

/**
 * Does the slow checking, and answers with the step to run inside the transaction that saves the project.
 * The old course therefore plays until the moment that the new one does.
 */
export async function prepareCourseChange(
  viewer: MemberViewer,
  project: Holder,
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

/** The pages that the owner may launch, nearest the top first. */
export async function launchChoices(course: Package): Promise<string[]> {
  const depth = (path: string): number => path.split("/").length;
  const pages = (await filesOfPackage(course.id)).all.map((file) => file.path).filter(isPage);
  const nearest = pages.sort((a, b) => depth(a) - depth(b) || a.localeCompare(b)).slice(0, MOST_PAGES_OFFERED);
  return [...new Set([course.foundPage, course.outline.parts[0].path, ...nearest])];
}

export function attachPackage(viewer: MemberViewer, heldId: string, project: Holder): void {
  if (currentPackage(project.id)?.id === heldId) return;
  if (!heldPackage(viewer, heldId)) {
    throw new Refusal("That upload has expired or is already in a project. Choose the file again.", {
      field: "course_zip",
    });
  }
  detach(project);
  db()
    .update(packages)
    .set({ projectId: project.id, ownerId: project.ownerId, state: "current" })
    .where(eq(packages.id, heldId))
    .run();
  refuseIfOverQuota(project.ownerId, "course_zip");
}

function detach(project: Holder): void {
  db().delete(packages).where(eq(packages.projectId, project.id)).run();
}

/** Null stands for the page that intake found. */
async function checkLaunchPage(course: Package, path: string): Promise<ChosenPage | null> {
  const files = await filesOfPackage(course.id);
  const file = files.find(path);
  if (file?.path === course.foundPage) return null;
  if (!file || !isPage(file.path)) {
    throw new Refusal(`The course has no page named ${quoted(path)}. Choose one of its own pages.`, {
      field: "launch_page",
    });
  }
  return { path: file.path, frameset: (await readPage(files, file.path)).frameset };
}
