import { eq } from "drizzle-orm";
import { db, transaction } from "~/platform/database.server";
import { newId } from "~/platform/ids.server";
import { hashPassword, passwordMatches } from "~/platform/passwords.server";
import { projects } from "~/platform/schema/projects";
import { removeLooseFolders } from "~/platform/store.server";
import type { MemberViewer } from "../accounts/viewer";
import { prepareCourseChange } from "../courses/changing.server";
import { managedProject } from "./access.server";
import type { ProjectChanges } from "./forms";
import type { Project } from "./records.server";

export async function createProject(viewer: MemberViewer, changes: ProjectChanges): Promise<Project> {
  const project = { id: newId(), ownerId: viewer.member.id };
  const columns = await columnsFor(changes, null);
  const changeCourse = await prepareCourseChange(viewer, project, changes);
  transaction(() => {
    db()
      .insert(projects)
      .values({ ...project, ...columns })
      .run();
    changeCourse();
  });
  return managedProject(viewer, project.id);
}

export async function reviseProject(viewer: MemberViewer, id: string, changes: ProjectChanges): Promise<Project> {
  const project = managedProject(viewer, id);
  const columns = await columnsFor(changes, project.passwordHash);
  await saveRevision(viewer, project, columns, await prepareCourseChange(viewer, project, changes));
  return managedProject(viewer, id);
}

export async function replaceCourse(viewer: MemberViewer, id: string, heldId: string): Promise<Project> {
  const project = managedProject(viewer, id);
  await saveRevision(viewer, project, {}, await prepareCourseChange(viewer, project, { course_zip_held: heldId }));
  return managedProject(viewer, id);
}

export async function deleteProject(viewer: MemberViewer, id: string): Promise<void> {
  db()
    .delete(projects)
    .where(eq(projects.id, managedProject(viewer, id).id))
    .run();
  await removeLooseFolders();
}

type Columns = Partial<typeof projects.$inferInsert>;

async function saveRevision(
  viewer: MemberViewer,
  project: Project,
  columns: Columns,
  alongside: () => void,
): Promise<void> {
  transaction(() => {
    // It may have been deleted while its upload was being read.
    managedProject(viewer, project.id);
    db()
      .update(projects)
      .set({ ...columns, updatedAt: new Date() })
      .where(eq(projects.id, project.id))
      .run();
    alongside();
  });
  await removeLooseFolders();
}

async function columnsFor(changes: ProjectChanges, currentHash: string | null) {
  return {
    title: changes.title,
    description: changes.description,
    passwordHash: await passwordHashFor(changes, currentHash),
    membersSkipPassword: changes.members_skip_password,
  } satisfies Columns;
}

/** A new hash locks everyone out again, so the same password keeps its old one. */
async function passwordHashFor(changes: ProjectChanges, currentHash: string | null): Promise<string | null> {
  if (!changes.is_password_protected) return null;
  const unchanged = changes.password === "" || (currentHash && (await passwordMatches(currentHash, changes.password)));
  return unchanged ? currentHash : hashPassword(changes.password);
}
