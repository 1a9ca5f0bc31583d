import { eq } from "drizzle-orm";
import { keyedMutex } from "~/platform/concurrency";
import { db, transaction } from "~/platform/database.server";
import { Refusal } from "~/platform/refusal";
import { projects } from "~/platform/schema/projects";
import type { Key } from "~/platform/store/keys.server";
import { fileKey } from "~/platform/store/keys.server";
import type { MemberViewer } from "../accounts/viewer";
import { attachPackage, chooseLaunchPage } from "../courses/versions.server";
import { deleteHeldUpload, deleteUnfinishedImports } from "../files/held-uploads.server";
import { refuseIfOverQuota } from "../files/quota.server";
import { fillSlot, heldFile } from "../files/records.server";
import { resumeSlot, writeProfile } from "../portfolios/editing.server";
import { writeArtefact } from "../projects/artefacts/editing.server";
import { prepareProject } from "../projects/editing.server";
import { arrangedProjects } from "../projects/listing.server";
import { UPLOAD_KINDS, type UploadKindName } from "../uploads/kinds.server";
import { type DataArchive, inPart, withDataArchive } from "./archive.server";
import type { ArchivedFile, ArchivedProject } from "./format";
import { type ImportPlan, type PlannedProject, planImport } from "./planning.server";

export interface ImportPreview {
  /** The names of the profile's fields that will be replaced. */
  profile: string[];
  projects: { title: string; hasCourse: boolean; artefacts: number; becomesDraft: boolean; isRepeat: boolean }[];
  bytes: number;
}

const withLock = keyedMutex();

export function previewImport(viewer: MemberViewer, heldId: string): Promise<ImportPreview> {
  return withDataArchive(heldArchive(viewer, heldId), async (archive) => {
    const { profile, projects: planned, bytes } = await planImport(archive);
    const titles = new Set(arrangedProjects(viewer.member.id).map(({ title }) => title));
    return {
      bytes,
      profile: [
        ...Object.keys(profile),
        ...(["avatar", "resume"] as const).filter((name) => archive.index.profile[name]),
      ],
      projects: planned.map(({ changes: { title }, source }) => ({
        title,
        hasCourse: Boolean(source.course),
        artefacts: source.artefacts.length,
        becomesDraft: source.is_protected,
        isRepeat: titles.has(title),
      })),
    };
  });
}

/** Every file is checked and stored first, unseen, and one transaction then adds it all. Returns the new projects' ids. */
export function importArchive(viewer: MemberViewer, heldId: string): Promise<string[]> {
  return withLock(viewer.member.id, async () => {
    try {
      const commit = await withDataArchive(heldArchive(viewer, heldId), async (archive) =>
        prepare(viewer, archive, await planImport(archive)),
      );
      const ids = await inPart("the archive", () => transaction(commit));
      deleteHeldUpload(heldId);
      return ids;
    } finally {
      deleteUnfinishedImports(viewer.member.id);
    }
  });
}

async function prepare(viewer: MemberViewer, archive: DataArchive, plan: ImportPlan): Promise<() => string[]> {
  const { avatar, resume } = archive.index.profile;
  const avatarId = await inPart("the profile", () => accept(viewer, archive, "avatar", avatar));
  const resumeId = await inPart("the profile", () => accept(viewer, archive, "wizardResume", resume));
  const inserts: (() => string)[] = [];
  for (const planned of plan.projects)
    inserts.push(await inPart(planned.part, () => prepareOne(viewer, archive, planned)));

  return () => {
    writeProfile(viewer, { ...plan.profile, avatar_held: avatarId });
    if (resumeId) fillSlot(viewer, resumeSlot(viewer), resumeId, "archive");
    const existing = arrangedProjects(viewer.member.id);
    const lastPlace = Math.max(0, ...existing.map(({ position }) => position));
    const lead = existing.some(({ isLead }) => isLead) ? undefined : plan.projects.find(({ source }) => source.is_lead);
    const ranked = plan.projects.toSorted((a, b) => a.source.position - b.source.position);
    return plan.projects.map((planned, index) => {
      const id = inserts[index]?.() ?? "";
      const createdAt = new Date(Math.min(Date.parse(planned.source.created_at ?? "") || Date.now(), Date.now()));
      db()
        .update(projects)
        .set({ position: lastPlace + ranked.indexOf(planned) + 1, isLead: planned === lead, createdAt })
        .where(eq(projects.id, id))
        .run();
      return id;
    });
  };
}

async function prepareOne(
  viewer: MemberViewer,
  archive: DataArchive,
  { source, changes, artefacts }: PlannedProject,
): Promise<() => string> {
  const take = (kind: UploadKindName, file: ArchivedFile | null | undefined): Promise<string> =>
    accept(viewer, archive, kind, file);
  const takeCourse = async (course: ArchivedProject["course"]): Promise<string> => {
    const id = await take("course", course);
    if (course?.launch_page) await chooseLaunchPage(id, course.launch_page);
    return id;
  };
  const courseIds = source.course ? [await takeCourse(source.previous_course), await takeCourse(source.course)] : [];
  const insert = await prepareProject(viewer, { ...changes, project_image_held: await take("image", source.image) });
  for (const [index, artefact] of artefacts.entries()) {
    artefact.file_held = await take("artefact", source.artefacts[index]?.file);
    artefact.captions_held = await take("captions", source.artefacts[index]?.captions);
  }

  return () => {
    const project = { id: insert(), ownerId: viewer.member.id };
    for (const id of courseIds.filter(Boolean)) attachPackage(viewer, id, project);
    for (const artefact of artefacts) writeArtefact(viewer, project, artefact);
    return project.id;
  };
}

/** Empty when there is no file. */
async function accept(
  viewer: MemberViewer,
  archive: DataArchive,
  kindName: UploadKindName,
  file: ArchivedFile | null | undefined,
): Promise<string> {
  if (!file) return "";
  const kind = UPLOAD_KINDS[kindName];
  if (archive.sizeOf(file) > kind.rule().maxBytes) throw new Refusal(kind.rule().tooLarge, { status: 413 });
  const id = await archive.withFile(file, (upload) => kind.accept(viewer, upload));
  refuseIfOverQuota(viewer.member.id, "archive");
  return id;
}

function heldArchive(viewer: MemberViewer, id: string): Key {
  const archive = heldFile(viewer, "archive", id);
  if (!archive)
    throw new Refusal("That archive has already been imported, or has expired.", {
      advice: "To import it, choose the file again.",
      status: 410,
    });
  return fileKey(archive);
}
