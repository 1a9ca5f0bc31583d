import { formatBytes } from "~/platform/format";
import type { MemberViewer } from "../accounts/viewer";
import { takeInPackage } from "../courses/intake.server";
import { DEFAULT_UPLOAD_BYTES } from "../courses/limits";
import { heldPackage } from "../courses/packages.server";
import { describePackage } from "../courses/views.server";
import type { HeldUpload, Upload, UploadRule } from "./upload";

interface UploadKind {
  rule(): UploadRule;
  missing: string;
  /** Checks and stores the upload, and answers with its id. */
  takeIn(viewer: MemberViewer, upload: Upload): Promise<string>;
  describeHeld(viewer: MemberViewer, id: string): HeldUpload | undefined;
}

const course: UploadKind = {
  rule() {
    const limit = formatBytes(DEFAULT_UPLOAD_BYTES);
    const tooLarge = `File size exceeds the ${limit} limit. Compress the course's video or remove files that it does not use, or ask the site's administrator for a higher limit.`;
    return { mostBytes: DEFAULT_UPLOAD_BYTES, limit, tooLarge };
  },
  missing: "Course zip file is required.",
  takeIn: async (viewer, upload) => (await takeInPackage(viewer, upload)).id,
  describeHeld(viewer, id) {
    const held = heldPackage(viewer, id);
    return held && describePackage(held);
  },
};

export const UPLOAD_KINDS = { course };

export type UploadKindName = keyof typeof UPLOAD_KINDS;
