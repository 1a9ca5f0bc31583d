import { eq } from "drizzle-orm";
import { db, transaction } from "~/platform/database.server";
import { newId } from "~/platform/ids.server";
import { hashPassword, passwordMatches } from "~/platform/passwords.server";
import { projects } from "~/platform/schema/projects";
import type { MemberViewer } from "../accounts/viewer";
import { logAdminAction } from "../audit/log.server";
import { attachPackage, deletePreviousPackage, prepareCourseChange, restorePackage } from "../courses/versions.server";
import { emptySlot, fillSlot } from "../files/records.server";
import { refuseIfStale } from "../writing/revisions.server";
import { managedProject } from "./access.server";
import { type ProjectChanges, projectRevision } from "./forms.server";
import { METRIC_NAMES } from "./impact";
import { indexProject } from "./indexing.server";
import { measuresIn } from "./measure-fields";
import { ALL_PHASES } from "./process";
import { describeProject, imageSlot, type Project } from "./records.server";

type Columns = Partial<typeof projects.$inferInsert>;

export async function createProject(viewer: MemberViewer, changes: ProjectChanges): Promise<Project> {
  return managedProject(viewer, transaction(await prepareProject(viewer, changes)));
}

/** Does the slow work, and returns the step that inserts the project, to be run inside a transaction. */
export async function prepareProject(viewer: MemberViewer, changes: ProjectChanges): Promise<() => string> {
  const project = { id: newId(), ownerId: viewer.member.id };
  const passwordHash = await passwordHashFor(changes, null);
  const changeCourse = await prepareCourseChange(viewer, project, changes);
  return () => {
    db()
      .insert(projects)
      .values({ ...project, ...columnsFor(changes), passwordHash })
      .run();
    changeCourse();
    changeImage(viewer, project, changes);
    indexProject(project.id);
    return project.id;
  };
}

export async function updateProject(viewer: MemberViewer, id: string, changes: ProjectChanges): Promise<Project> {
  const project = managedProject(viewer, id);
  const passwordHash = await passwordHashFor(changes, project.passwordHash);
  const changeCourse = await prepareCourseChange(viewer, project, changes);
  return changeProject(viewer, id, { ...columnsFor(changes), passwordHash }, (before) => {
    refuseIfStale(changes, projectRevision(before), "project");
    changeCourse();
    changeImage(viewer, project, changes);
  });
}

export function replaceCourse(viewer: MemberViewer, id: string, heldId: string): Project {
  return changeProject(viewer, id, {}, (project) => attachPackage(viewer, heldId, project));
}

export function restoreCourse(viewer: MemberViewer, id: string, packageId?: string): Project {
  return changeProject(viewer, id, {}, (project) => restorePackage(project, packageId));
}

export function deletePreviousCourse(viewer: MemberViewer, id: string): Project {
  return changeProject(viewer, id, {}, deletePreviousPackage);
}

export function replaceImage(viewer: MemberViewer, id: string, heldId: string): Project {
  return changeProject(viewer, id, { imageUrl: "" }, (project) =>
    fillSlot(viewer, imageSlot(project), heldId, "project_image"),
  );
}

export function deleteProject(viewer: MemberViewer, id: string): void {
  transaction(() => {
    logIfNotOwner(viewer, "Deleted", managedProject(viewer, id));
    db().delete(projects).where(eq(projects.id, id)).run();
  });
}

/** `alongside` is given the project as it was, and runs in the same transaction. */
export function changeProject(
  viewer: MemberViewer,
  id: string,
  columns: Columns,
  alongside?: (project: Project) => void,
): Project {
  return transaction(() => {
    const project = managedProject(viewer, id);
    db()
      .update(projects)
      .set({ updatedAt: new Date(), ...columns })
      .where(eq(projects.id, id))
      .run();
    alongside?.(project);
    indexProject(id);
    logIfNotOwner(viewer, "Edited", project);
    return managedProject(viewer, id);
  });
}

function logIfNotOwner(viewer: MemberViewer, verb: string, project: Project): void {
  if (project.ownerId !== viewer.member.id) logAdminAction(viewer, `${verb} ${describeProject(project)}`);
}

function changeImage(viewer: MemberViewer, project: Pick<Project, "id" | "ownerId">, changes: ProjectChanges): void {
  if (changes.project_image_held) fillSlot(viewer, imageSlot(project), changes.project_image_held, "project_image");
  else if (changes.remove_image || changes.image_url) emptySlot(imageSlot(project));
}

function columnsFor(changes: ProjectChanges) {
  return {
    title: changes.title,
    description: changes.description,
    client: changes.client,
    role: changes.role,
    audience: changes.audience,
    kind: changes.kind,
    year: changes.year,
    url: changes.url,
    content: changes.content,
    processDetails: changes.process_details,
    processTemplate: changes.process_template,
    phases: Object.fromEntries(
      ALL_PHASES.map(({ key }) => [key, Reflect.get(changes, key)]).filter(([, html]) => html),
    ),
    measures: measuresIn(changes),
    impactSummary: changes.impact_summary,
    impactMetrics: Object.fromEntries(
      METRIC_NAMES.filter((name) => changes[name] !== "").map((name) => [name, changes[name]]),
    ),
    impactTags: changes.impact_tags,
    tags: changes.tags,
    tools: changes.tools,
    imageUrl: changes.project_image_held ? "" : changes.image_url,
    visibility: changes.visibility,
    allowDownload: changes.allow_download,
    membersSkipPassword: changes.members_skip_password,
  } satisfies Columns;
}

/** A new hash locks everyone out again, so the same password keeps its old one. */
async function passwordHashFor(changes: ProjectChanges, currentHash: string | null): Promise<string | null> {
  if (!changes.is_password_protected) return null;
  const unchanged = changes.password === "" || (currentHash && (await passwordMatches(currentHash, changes.password)));
  return unchanged ? currentHash : hashPassword(changes.password);
}
