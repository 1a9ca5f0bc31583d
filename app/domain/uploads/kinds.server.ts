import type { z } from "zod";
import { formatBytes, MB } from "~/platform/format";
import type { MemberViewer } from "../accounts/viewer";
import { storePackage } from "../courses/intake.server";
import { heldPackage } from "../courses/packages.server";
import { describePackage } from "../courses/views.server";
import { prepareInWorker, storeFile } from "../files/intake.server";
import type { Picture } from "../files/picture";
import { drawFirstPage } from "../files/posters.server";
import type { Preparation } from "../files/preparing.server";
import { type FileKind, heldFile, type StoredFile } from "../files/records.server";
import type { HeldUpload, Upload, UploadRule } from "../files/upload";
import { filePicture } from "../files/views.server";
import type { Artefact } from "../projects/artefacts/views";
import { heldArtefactView } from "../projects/artefacts/views.server";
import type { SavedForm } from "../revisions.server";
import { siteSettings } from "../settings/settings.server";

export interface UploadKind {
  rule(): UploadRule;
  missing: string;
  /** Checks and stores the upload, and returns its id. */
  accept(viewer: MemberViewer, upload: Upload): Promise<string>;
  describeHeld(
    viewer: MemberViewer,
    id: string,
  ): (HeldUpload & { artefact?: Artefact; picture?: Picture | null }) | undefined;
}

const course: UploadKind = {
  rule() {
    const maxBytes = siteSettings().upload_limit_mb * MB;
    const limit = formatBytes(maxBytes);
    const tooLarge = `File size exceeds the ${limit} limit. Compress the course's video or remove files that it does not use, or ask the site's administrator for a higher limit.`;
    return { maxBytes, limit, tooLarge };
  },
  missing: "Course zip file is required.",
  accept: async (viewer, upload) => (await storePackage(viewer, upload)).id,
  describeHeld(viewer, id) {
    const held = heldPackage(viewer, id);
    return held && describePackage(held);
  },
};

function fileKind(kind: FileKind, megabytes: number, missing: string, preparation: Preparation): UploadKind {
  return {
    rule: () => ({
      maxBytes: megabytes * MB,
      limit: `${megabytes} MB`,
      tooLarge: `File size exceeds the ${megabytes}MB limit.`,
    }),
    missing,
    accept: (viewer, upload) =>
      storeFile(viewer, upload, kind, (folder) => prepareInWorker(viewer.member.id, upload, folder, preparation)),
    describeHeld(viewer, id) {
      const held = heldFile(viewer, kind, id);
      return held && describeFile(held);
    },
  };
}

function describeFile({ id, name, image, bytes }: StoredFile): HeldUpload {
  return { id, name, detail: image ? `${image.width} × ${image.height} pixels` : formatBytes(bytes) };
}

const artefact: UploadKind = {
  rule: () => ({
    ...course.rule(),
    tooLarge: `File size exceeds the ${course.rule().limit} limit. Compress it, or add it as a link.`,
  }),
  missing: "A file is required.",
  accept: (viewer, upload) =>
    storeFile(viewer, upload, "artefact", async (folder) => {
      const file = await prepareInWorker(viewer.member.id, upload, folder, { as: "artefact" });
      const isPdf = file.mediaType === "application/pdf";
      return { ...file, poster: isPdf ? await drawFirstPage(viewer.member.id, folder, folder) : null };
    }),
  describeHeld(viewer, id) {
    const held = heldFile(viewer, "artefact", id);
    return held && { ...describeFile(held), artefact: heldArtefactView(viewer, held) };
  },
};

/** A held one comes with its picture, for the live preview. */
function brandKind(kind: "logo" | "banner", megabytes: number): UploadKind {
  return {
    ...fileKind(kind, megabytes, `A picture for the ${kind} is required.`, { as: "picture" }),
    describeHeld(viewer, id) {
      const held = heldFile(viewer, kind, id);
      const reason = { kind: "session", proof: viewer.sessionId } as const;
      return held && { ...describeFile(held), picture: filePicture(viewer.origins, held, reason) };
    },
  };
}

export const UPLOAD_KINDS = {
  course,
  image: fileKind("image", 10, "Image file is required.", { as: "image", widths: [480, 960, 1600, 2240] }),
  artefact,
  writeUp: fileKind("artefact", 50, "A Word file is required.", {
    as: "document",
    allowed: ["docx"],
    refusal:
      "That is not a .docx file, or it has a password. In Word, choose Save As and then Word Document, and try again.",
  }),
  captions: fileKind("captions", 1, "A caption file is required.", { as: "captions" }),
  screenshot: fileKind("screenshot", 10, "A picture is required.", { as: "picture" }),
  avatar: fileKind("avatar", 5, "Avatar file is required.", { as: "image", widths: [96, 192, 384] }),
  logo: brandKind("logo", 5),
  banner: brandKind("banner", 10),
  resume: fileKind("resume", 5, "Resume file is required.", {
    as: "document",
    allowed: ["pdf"],
    refusal: "Only PDF files are allowed. Save your resume as a PDF, and upload that.",
  }),
  wizardResume: fileKind("resume", 5, "Resume file is required.", {
    as: "document",
    allowed: ["pdf", "doc", "docx"],
    refusal: "Only PDF, DOC, and DOCX files are allowed.",
  }),
};

export const ARTEFACT_UPLOADS = { file: artefact, captions: UPLOAD_KINDS.captions };

export const STOP_UPLOADS = { picture: UPLOAD_KINDS.screenshot };

export interface FormWithUploads<Schema extends z.ZodType> {
  schema: Schema;
  /** By file field. */
  uploads: Record<string, UploadKind>;
  savesDespiteFailedUploads?: boolean;
  /** For a form that edits a record: that record as it stands once the form has arrived. */
  saved?: (fields: Record<string, unknown>) => SavedForm;
}
