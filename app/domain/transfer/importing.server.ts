import { and, eq } from "drizzle-orm";
import { keyedMutex } from "~/platform/concurrency";
import { db, transaction } from "~/platform/database.server";
import { detectFileType } from "~/platform/file-types.server";
import { MB } from "~/platform/format";
import { enqueueOnce } from "~/platform/jobs.server";
import { Refusal } from "~/platform/refusal";
import { usingReserve } from "~/platform/reserve.server";
import { projects } from "~/platform/schema/projects";
import type { Key } from "~/platform/store/keys.server";
import { fileKey } from "~/platform/store/keys.server";
import { store } from "~/platform/store/store.server";
import type { MemberViewer } from "../accounts/viewer";
import { attachPackage, chooseLaunchPage } from "../courses/versions.server";
import { deleteHeldUpload, deleteImportingUploads } from "../files/held-uploads.server";
import { addPoster, drawFrame } from "../files/posters.server";
import { bytesStored, overQuota, quotaBytes, refuseTooManyProjects } from "../files/quota.server";
import { heldFile } from "../files/records.server";
import type { Upload } from "../files/upload";
import { replaceResume, writeProfile } from "../portfolios/editing.server";
import { writeArtefact } from "../projects/artefacts/writing.server";
import { prepareProject } from "../projects/editing.server";
import { arrangedProjects } from "../projects/listing.server";
import { assignSlug, claimSlug } from "../projects/slugs.server";
import type { UploadKind } from "../uploads/kinds.server";
import { UPLOAD_KINDS } from "../uploads/kinds.server";
import { withArchiveContents } from "./archive-upload.server";
import { PROFILE_FILES } from "./format";
import type { ProjectPlan, ProjectSummary } from "./planning.server";
import { planKey, projectPart } from "./planning.server";
import { inPart } from "./refusals";
import { importStops } from "./tours.server";

export interface ImportPreview {
  /** The names of the profile's fields that will be replaced. */
  profile: string[];
  projects: (ProjectSummary & { isRepeat: boolean })[];
  bytes: number;
}

const MAX_EXPORTED_PICTURE_BYTES = 40 * MB;

const withLock = keyedMutex();

export async function previewImport(viewer: MemberViewer, heldId: string): Promise<ImportPreview> {
  return withArchiveContents(viewer, heldArchive(viewer, heldId), false, (contents) => {
    const titles = new Set(arrangedProjects(viewer.member.id).map(({ title }) => title));
    return {
      bytes: contents.bytes,
      profile: [...Object.keys(contents.profile), ...PROFILE_FILES.filter((name) => contents[name])],
      projects: contents.projects.map((project) => ({ ...project, isRepeat: titles.has(project.title) })),
    };
  });
}

/**
 * Adds the projects one by one as drafts, so that no transaction is long, and then publishes them and writes the profile
 * in one. If anything fails they are deleted again. Returns their ids.
 */
export function importArchive(viewer: MemberViewer, heldId: string): Promise<string[]> {
  return withLock(viewer.member.id, async () => {
    try {
      return await withArchiveContents(viewer, heldArchive(viewer, heldId), true, async (contents, folder) => {
        await inPart("the archive", () => refuseTooManyProjects(viewer.member.id, contents.projects.length));
        const avatarId = await inPart("the profile", () => accept(viewer, UPLOAD_KINDS.avatar, contents.avatar));
        const resumeId = await inPart("the profile", () => accept(viewer, UPLOAD_KINDS.wizardResume, contents.resume));
        const logoId = await inPart("the logo", () => accept(viewer, UPLOAD_KINDS.logo, contents.logo));
        const bannerId = await inPart("the banner", () => accept(viewer, UPLOAD_KINDS.banner, contents.banner));
        const ids: string[] = [];
        for (const [index, { title }] of contents.projects.entries()) {
          const plan: ProjectPlan = JSON.parse(String(await store.read(planKey(folder, index))));
          ids.push(await inPart(projectPart(title), () => addProject(viewer, plan)));
        }
        await inPart("the archive", () =>
          transaction(() => {
            writeProfile(viewer, {
              ...contents.profile,
              avatar_held: avatarId,
              logo_held: logoId,
              banner_held: bannerId,
            });
            if (resumeId) replaceResume(viewer, resumeId, "archive");
            publish(viewer.member.id, ids, contents.projects);
            giveAddresses(viewer.member.id, ids, contents.projects);
            deleteHeldUpload(heldId);
          }),
        );
        return ids;
      });
    } finally {
      usingReserve(() => deleteUnfinishedImports(viewer.member.id));
    }
  });
}

/** A member's, or at start everyone's. */
export function deleteUnfinishedImports(memberId?: string): void {
  transaction(() => {
    db()
      .delete(projects)
      .where(and(eq(projects.isImporting, true), memberId ? eq(projects.ownerId, memberId) : undefined))
      .run();
    if (memberId) deleteImportingUploads(memberId);
  });
}

async function addProject(
  viewer: MemberViewer,
  { changes, image, courses, artefacts, stops }: ProjectPlan,
): Promise<string> {
  const courseIds: string[] = [];
  for (const { upload, launchPage } of courses) {
    const id = await accept(viewer, UPLOAD_KINDS.course, upload);
    if (launchPage) await chooseLaunchPage(id, launchPage);
    courseIds.push(id);
  }
  for (const { changes: artefact, file, captions, poster } of artefacts) {
    artefact.file_held = await accept(viewer, UPLOAD_KINDS.artefact, file);
    artefact.captions_held = await accept(viewer, UPLOAD_KINDS.captions, captions);
    if (poster && heldFile(viewer, "artefact", artefact.file_held)?.mediaType.startsWith("video/"))
      await addPoster(artefact.file_held, (folder) => drawFrame(viewer.member.id, poster, folder));
  }
  for (const { columns, picture } of stops)
    columns.pictureId = (await accept(viewer, UPLOAD_KINDS.screenshot, picture)) || null;
  const draft = {
    ...changes,
    visibility: "draft",
    project_image_held: await accept(viewer, UPLOAD_KINDS.image, image),
  } as const;
  const insert = await prepareProject(viewer, draft, (project) => {
    db().update(projects).set({ isImporting: true }).where(eq(projects.id, project.id)).run();
    for (const id of courseIds) attachPackage(viewer, id, project);
    for (const artefact of artefacts) writeArtefact(viewer, project, artefact.changes, artefact.id);
    importStops(viewer, project, stops);
  });
  return transaction(insert);
}

function publish(ownerId: string, ids: string[], summaries: ProjectSummary[]): void {
  const existing = arrangedProjects(ownerId).filter(({ isImporting }) => !isImporting);
  const lastPlace = Math.max(0, ...existing.map(({ position }) => position));
  const lead = existing.some(({ isLead }) => isLead) ? undefined : summaries.find(({ isLead }) => isLead);
  const ranked = [...summaries.entries()].sort(([, a], [, b]) => a.position - b.position);
  const update = db().$client.prepare(
    "update projects set is_importing = 0, visibility = ?, was_protected = ?, position = ?, is_lead = ?, created_at = ?, cover_style = coalesce(?, cover_style) where id = ?",
  );
  for (const [rank, [index, summary]] of ranked.entries()) {
    const createdAt = Math.min(Date.parse(summary.createdAt ?? "") || Date.now(), Date.now());
    const [wasProtected, isLead] = [summary.becomesDraft, summary === lead].map(Number);
    update.run(
      summary.visibility,
      wasProtected,
      lastPlace + rank + 1,
      isLead,
      createdAt,
      summary.coverStyle ?? null,
      ids[index],
    );
  }
  enqueueOnce("reindex-member", { memberId: ownerId });
}

/** Those that can keep their address go first, so that a new one does not take it. */
function giveAddresses(ownerId: string, ids: string[], summaries: ProjectSummary[]): void {
  const imported = summaries.map((summary, index) => ({ ...summary, id: ids[index] ?? "", ownerId }));
  const unnamed = imported.filter((project) => !(project.slug && claimSlug(project, project.slug)));
  for (const project of unnamed) if (project.visibility === "public") assignSlug(project);
}

/** Returns the id that the file is held under, which is empty when there is no file. */
async function accept(viewer: MemberViewer, kind: UploadKind, upload: Upload | undefined): Promise<string> {
  if (!upload) return "";
  // An exported picture is our own WebP, which can be larger than the upload that it was made from.
  const isOurPicture = upload.bytes <= MAX_EXPORTED_PICTURE_BYTES && (await detectFileType(upload.key)) === "webp";
  if (upload.bytes > kind.rule().maxBytes && !isOurPicture) throw new Refusal(kind.rule().tooLarge, { status: 413 });
  const id = await kind.accept(viewer, upload);
  const stored = bytesStored(viewer.member.id);
  if (stored > quotaBytes()) throw overQuota(stored);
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
